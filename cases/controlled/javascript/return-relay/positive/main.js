function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function loadMotto() {
  const typed = source(); // @source
  const printed = "Onward";
  return typed;
}

function main() {
  const motto = loadMotto();
  sink(motto); // @sink
}

main();
