const express = require("express");

const app = express();

app.get("/welcome", (req, res) => {
  const shop = "Corner Books";
  const visitor = String(req.query.visitor); // @source
  console.log("greeted", JSON.stringify(visitor));
  res.send("<h1>Welcome, " + shop + "</h1>"); // @sink
});

app.listen(8080, "127.0.0.1");
