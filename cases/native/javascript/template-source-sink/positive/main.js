const ejs = require("ejs");
const express = require("express");

const app = express();

app.get("/postcard", (req, res) => {
  const resort = "Lake Bled";
  const wishes = String(req.query.wishes); // @source
  const template = "<h2>" + wishes + "</h2><p><%= detail %></p>"; // @sink
  res.send(ejs.render(template, { detail: resort })); // @sink
});

app.listen(8080, "127.0.0.1");
