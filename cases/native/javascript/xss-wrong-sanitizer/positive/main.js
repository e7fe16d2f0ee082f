const express = require("express");
const serialize = require("serialize-javascript");

const app = express();

app.get("/map", (req, res) => {
  const zoom = serialize(12);
  const place = JSON.stringify(String(req.query.place)); // @source
  res.send(`<script>window.view = { zoom: ${zoom}, place: ${place} };</script>`); // @sink
});

app.listen(8080, "127.0.0.1");
