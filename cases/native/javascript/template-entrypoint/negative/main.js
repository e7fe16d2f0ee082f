const express = require("express");
const pug = require("pug");

const app = express();

app.get("/rooms/:room", (req, res) => {
  const { room } = req.params; // @source
  const building = "North Hall";
  const view = pug.compile(`h1 ${building}\np= subtitle`); // @sink
  res.send(view({ subtitle: room }));
});

app.listen(8080, "127.0.0.1");
