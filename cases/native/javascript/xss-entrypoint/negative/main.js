const express = require("express");

const app = express();
const skins = ["light", "dark"];

app.post("/appearance", express.urlencoded({ extended: false }), (req, res) => {
  const requested = String(req.body.skin); // @source
  const family = skins.find((name) => requested.startsWith(name));
  const skin = family ? family : "light";
  res.setHeader("Content-Type", "text/html; charset=utf-8");
  res.end(`<body class="${skin}"><p>Saved</p></body>`); // @sink
});

app.listen(8080, "127.0.0.1");
