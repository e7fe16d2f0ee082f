const path = require("path");

function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const piece = source(); // @source
  const stem = path.basename(piece, "notes.md");
  sink(stem); // @sink
}

main();
