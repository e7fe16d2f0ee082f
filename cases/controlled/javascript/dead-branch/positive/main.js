function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const memo = source(); // @source
  const retries = 3;
  const ceiling = 5;
  let line = "no memo";
  if (retries < ceiling) {
    line = memo;
  }
  sink(line); // @sink
}

main();
