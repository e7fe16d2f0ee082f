const express = require("express");
const _ = require("lodash");
const nunjucks = require("nunjucks");

const app = express();
const filters = {
  markup: (text) => _.escape(text),
  plain: (text) => text.replace(/[^A-Za-z0-9 ]/g, ""),
};

app.get("/certificate", (req, res) => {
  const winner = filters.plain(String(req.query.winner)); // @source
  const sheet = `<p>${winner} came first in {{ contest }}.</p>`; // @sink
  res.send(nunjucks.renderString(sheet, { contest: "archery" })); // @sink
});

app.listen(8080, "127.0.0.1");
