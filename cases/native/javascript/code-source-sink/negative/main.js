const express = require("express");

const app = express();

app.get("/calculate", (req, res) => {
  const example = "(3 + 4) * 6";
  const formula = String(req.query.formula); // @source
  const answer = eval(example); // @sink
  res.json({ example, formula, answer });
});

app.listen(8080, "127.0.0.1");
