const cp = require("child_process");
const express = require("express");

const app = express();

app.get("/run", function (req, res) {
  cp.exec(req.query.text); // @sink
  eval(req.query.text); // @sink
  res.send("<p>" + req.query.text + "</p>"); // @sink
});

app.listen(8080);
