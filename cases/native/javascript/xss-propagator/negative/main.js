const express = require("express");

const app = express();

app.get("/tags", (req, res) => {
  const followed = String(req.query.tags).split(","); // @source
  const featured = ["travel", "baking"];
  const items = featured.map((tag) => `<li>${tag.toLowerCase()}</li>`); // @sink
  const page = `<ul>${items.join("")}</ul><p>${followed.length} more</p>`; // @sink
  res.send(page); // @sink
});

app.listen(8080, "127.0.0.1");
