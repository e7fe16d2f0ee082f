function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  let status;
  status = source(); // @source
  status = "queued";
  sink(status); // @sink
}

main();
