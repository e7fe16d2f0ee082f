function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const street = source(); // @source
  const district = "Harbour";
  let address = "To: " + street;
  address += ", floor 3";
  sink(address); // @sink
}

main();
