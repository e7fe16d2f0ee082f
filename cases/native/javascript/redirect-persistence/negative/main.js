const express = require("express");

const app = express();
app.set("help page", "/help");
app.set("campaign page", "/offers");

app.put("/campaign", express.urlencoded({ extended: false }), (req, res) => {
  app.set("campaign page", String(req.body.page)); // @source
  res.sendStatus(204);
});

app.get("/go", (req, res) => {
  res.redirect(app.get("help page")); // @sink
});

app.listen(8080, "127.0.0.1");
