const { execSync } = require("child_process");
const express = require("express");

const app = express();
const backup = new Map([
  ["folder", "snapshots"],
  ["owner", "operations"],
]);

app.post("/backup/owner", express.urlencoded({ extended: false }), (req, res) => {
  backup.set("owner", String(req.body.owner)); // @source
  res.sendStatus(204);
});

app.post("/backup/run", (req, res) => {
  execSync(`mkdir -p backups/${backup.get("folder")}`); // @sink
  res.sendStatus(202);
});

app.listen(8080, "127.0.0.1");
