const cookieParser = require("cookie-parser");
const express = require("express");

const app = express();
app.use(cookieParser());

app.post("/consent", (req, res) => {
  const exits = { accept: req.cookies.returnTo ?? "/", decline: "/privacy" }; // @source
  res.cookie("consent", "1", { httpOnly: true, secure: true, sameSite: "lax" });
  res.location(exits.accept); // @sink
  res.sendStatus(303);
});

app.listen(8080, "127.0.0.1");
