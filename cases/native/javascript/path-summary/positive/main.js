const fs = require("fs");
const path = require("path");

const ticket = new URLSearchParams();
ticket.set("worker", process.env.WORKER_NAME ?? "local"); // @source
ticket.set("queue", "thumbnails");
const serialized = ticket.toString();

const fields = new URLSearchParams(serialized);
const lock = path.join("locks", fields.get("worker")); // @sink
fs.writeFileSync(lock, serialized); // @sink
