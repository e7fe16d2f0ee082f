const express = require("express");

const app = express();

app.get("/language", (req, res) => {
  const settings = "/settings";
  const previous = String(req.query.previous); // @source
  const [destination, via] = [previous, settings];
  const location = [destination, "?via=", encodeURIComponent(via)].join(""); // @sink
  res.writeHead(302, { Location: location }); // @sink
  res.end();
});

app.listen(8080, "127.0.0.1");
