function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const city = source(); // @source
  const country = "Portugal";
  sink(country); // @sink
}

main();
