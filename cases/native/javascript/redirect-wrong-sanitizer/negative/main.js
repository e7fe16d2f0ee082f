const express = require("express");

const app = express();

app.get("/wiki", (req, res) => {
  const topic = encodeURIComponent(String(req.query.topic)); // @source
  const anchor = encodeURI("see also");
  res.redirect(301, `/${topic}#${anchor}`); // @sink
});

app.listen(8080, "127.0.0.1");
