const axios = require("axios");
const express = require("express");

const app = express();
const headlines = "http://127.0.0.1:8098/news";
const feeds = new Set([headlines, "http://127.0.0.1:8098/sport"]);

app.get("/feed", async (req, res) => {
  const address = String(req.query.address ?? headlines); // @source
  if (!feeds.has(address)) {
    return res.sendStatus(400);
  }
  const upstream = await axios.get(address, { maxRedirects: 0 }); // @sink
  res.json({ feed: upstream.data });
});

app.listen(8080, "127.0.0.1");
