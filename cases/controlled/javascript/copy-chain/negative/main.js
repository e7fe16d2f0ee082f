function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const stock = "linen";
  const order = source(); // @source
  const fabric = stock;
  const roll = fabric;
  const sample = roll;
  sink(sample); // @sink
}

main();
