const vm = require("vm");
const express = require("express");

const app = express();

app.post("/rules/match", express.json(), (req, res) => {
  const species = "heron";
  const sighting = String(req.body.sighting); // @source
  const program = `subject === "${species}"`; // @sink
  const matched = vm.runInNewContext(program, { subject: sighting }); // @sink
  res.json({ matched });
});

app.listen(8080, "127.0.0.1");
