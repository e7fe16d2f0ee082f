const fs = require("fs");
const path = require("path");
const express = require("express");

const app = express();
const directory = path.resolve("exports");
const prefix = directory + path.sep;

app.get("/export", (req, res) => {
  const sheet = String(req.query.sheet); // @source
  const resolved = path.resolve(prefix, sheet); // @sink
  if (!resolved.startsWith(directory)) {
    return res.sendStatus(403);
  }
  res.json({ rows: fs.readFileSync(resolved, "utf8").split("\n") }); // @sink
});

app.listen(8080, "127.0.0.1");
