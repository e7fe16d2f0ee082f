const zlib = require("zlib");
const express = require("express");

const app = express();

app.get("/preview", (req, res) => {
  const cover = zlib.deflateSync("Annual review");
  const draft = zlib.deflateSync(String(req.query.draft)); // @source
  res.set("X-Stored-Bytes", String(cover.length + draft.length));
  const restored = zlib.inflateSync(draft).toString();
  res.send(`<article>${restored}</article>`); // @sink
});

app.listen(8080, "127.0.0.1");
