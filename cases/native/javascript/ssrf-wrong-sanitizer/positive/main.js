const axios = require("axios");
const express = require("express");

const app = express();
const gallery = "http://127.0.0.1:8098";

app.get("/thumbnail", async (req, res) => {
  const image = String(req.query.image); // @source
  const parsed = new URL(image);
  if (!image.startsWith(gallery)) {
    return res.sendStatus(403);
  }
  const download = await axios({ url: parsed.href, maxRedirects: 0 }); // @sink
  res.json({ origin: parsed.origin, size: String(download.data).length });
});

app.listen(8080, "127.0.0.1");
