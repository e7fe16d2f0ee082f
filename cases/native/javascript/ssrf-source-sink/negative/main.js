const express = require("express");

const app = express();

app.get("/status", async (req, res) => {
  const monitor = "http://127.0.0.1:8098/health";
  const site = String(req.query.site); // @source
  const response = await fetch(monitor); // @sink
  res.json({ monitor, site, body: await response.text() });
});

app.listen(8080, "127.0.0.1");
