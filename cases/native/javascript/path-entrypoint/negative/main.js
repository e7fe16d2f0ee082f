const path = require("path");
const express = require("express");

const app = express();
const root = path.resolve("brochures");

app.get("/brochures/:edition", (req, res) => {
  const edition = req.params.edition; // @source
  res.attachment();
  res.sendFile(edition, { root, maxAge: "1h" }); // @sink
});

app.listen(8080, "127.0.0.1");
