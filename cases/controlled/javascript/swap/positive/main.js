function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  let left = source(); // @source
  let right = "oak";
  [left, right] = [right, left];
  sink(right); // @sink
}

main();
