const express = require("express");
const { LRUCache } = require("lru-cache");

const app = express();
const board = new LRUCache({ max: 50 });
board.set("lobby", "Lifts are serviced on Friday");
board.set("canteen", "Soup of the day");

app.post("/notices/lobby", express.urlencoded({ extended: false }), (req, res) => {
  board.set("lobby", String(req.body.notice)); // @source
  res.sendStatus(204);
});

app.get("/screen", (req, res) => {
  const notice = board.get("canteen");
  res.send(`<aside>${notice}</aside>`); // @sink
});

app.listen(8080, "127.0.0.1");
