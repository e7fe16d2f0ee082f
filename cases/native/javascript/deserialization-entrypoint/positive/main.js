const crypto = require("crypto");
const cookieParser = require("cookie-parser");
const express = require("express");
const { serialize, unserialize } = require("node-serialize");

const app = express();
app.use(cookieParser(crypto.randomBytes(32).toString("hex")));

app.get("/visits", (req, res) => {
  const stored = req.cookies.visits || "{}"; // @source
  const visits = unserialize(stored); // @sink
  const count = (Number(visits.count) || 0) + 1;
  res.cookie("visits", serialize({ count }), { signed: true, httpOnly: true, secure: true });
  res.json({ count });
});

app.listen(8080, "127.0.0.1");
