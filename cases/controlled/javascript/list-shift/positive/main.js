function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const backlog = [];
  backlog.push("sweep");
  backlog.push(source()); // @source
  backlog.shift();
  sink(backlog[0]); // @sink
}

main();
