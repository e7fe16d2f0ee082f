function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  let right = source(); // @source
  let left = "oak";
  [left, right] = [right, left];
  sink(right); // @sink
}

main();
