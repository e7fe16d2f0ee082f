function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function choose(north, south) {
  return south;
}

function main() {
  const route = source(); // @source
  const heading = choose(route, "coast");
  sink(heading); // @sink
}

main();
