const { spawnSync } = require("child_process");
const express = require("express");

const app = express();

app.get("/banner", (req, res) => {
  const agent = req.get("X-Client-Name") ?? "unknown"; // @source
  const options = { shell: true, windowsHide: false, encoding: "utf8" };
  const child = spawnSync("printf", ["%40s", agent], options); // @sink
  res.json({ banner: child.stdout });
});

app.listen(8080, "127.0.0.1");
