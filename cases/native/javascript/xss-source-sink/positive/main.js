const express = require("express");

const app = express();

app.get("/welcome", (req, res) => {
  const shop = "Corner Books";
  const visitor = String(req.query.visitor); // @source
  console.log("greeted", JSON.stringify(shop));
  res.send("<h1>Welcome, " + visitor + "</h1>"); // @sink
});

app.listen(8080, "127.0.0.1");
