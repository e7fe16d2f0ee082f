const express = require("express");

const app = express();
const collector = "http://127.0.0.1:8098/events";

async function notify(url, about) {
  const receipt = await fetch(url, { method: "POST", body: JSON.stringify({ about }) }); // @sink
  return receipt.status;
}

app.post("/jobs", async (req, res) => {
  const callback = req.headers["x-callback"] ?? collector; // @source
  res.json({ status: await notify(collector, callback) });
});

app.listen(8080, "127.0.0.1");
