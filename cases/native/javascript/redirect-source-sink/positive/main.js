const express = require("express");

const app = express();

app.get("/logout", (req, res) => {
  const onward = String(req.query.onward); // @source
  const landing = "/goodbye";
  console.log(JSON.stringify({ onward, landing }));
  res.clearCookie("session");
  res.redirect(onward); // @sink
});

app.listen(8080, "127.0.0.1");
