const { execSync } = require("child_process");
const express = require("express");

const app = express();

app.post("/archives", (req, res) => {
  const label = String(req.query.label); // @source
  const month = new Date().toISOString().slice(0, 7);
  execSync("mkdir -p archives/" + month); // @sink
  res.json({ label, month });
});

app.listen(8080, "127.0.0.1");
