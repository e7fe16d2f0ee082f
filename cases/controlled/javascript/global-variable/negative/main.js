function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

let locale = "en";
let region = "eu";

function configure() {
  locale = source(); // @source
}

function report() {
  sink(region); // @sink
}

function main() {
  configure();
  report();
}

main();
