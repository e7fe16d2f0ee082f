const express = require("express");

const app = express();
const screens = ["/basket", "/orders", "/profile"];

app.get("/resume", (req, res) => {
  let screen = String(req.query.screen); // @source
  let hint = "resumed";
  if (!screens.includes(screen)) {
    hint = "/basket";
  }
  console.log(hint);
  res.redirect(303, screen); // @sink
});

app.listen(8080, "127.0.0.1");
