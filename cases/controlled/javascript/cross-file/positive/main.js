const { caption } = require("./helper");

function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const scene = source(); // @source
  const label = caption("dunes", scene);
  sink(label); // @sink
}

main();
