function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  let status;
  status = "queued";
  status = source(); // @source
  sink(status); // @sink
}

main();
