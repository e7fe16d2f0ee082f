const vm = require("vm");
const express = require("express");

const app = express();

app.get("/fahrenheit", (req, res) => {
  const celsius = String(req.query.celsius); // @source
  const script = `(${celsius}) * 9 / 5 + 32`; // @sink
  const degrees = vm.runInThisContext(script); // @sink
  res.json({ degrees: Number(degrees), unit: String.fromCharCode(0x2109) });
});

app.listen(8080, "127.0.0.1");
