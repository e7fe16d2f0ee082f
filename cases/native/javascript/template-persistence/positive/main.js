const express = require("express");
const nunjucks = require("nunjucks");

const app = express();
app.locals.mail = { reminder: "Due on {{ day }}", receipt: "Paid on {{ day }}" };

app.post("/mail/receipt", express.urlencoded({ extended: false }), (req, res) => {
  app.locals.mail.receipt = String(req.body.wording); // @source
  res.sendStatus(204);
});

app.get("/mail/next", (req, res) => {
  const subject = nunjucks.renderString(app.locals.mail.receipt, { day: "Monday" }); // @sink
  res.json({ subject });
});

app.listen(8080, "127.0.0.1");
