function readMessage() {
  return process.env.INPUT ?? "";
}

function readMasthead() {
  return "Daily digest";
}

function publish(value) {
  console.log(value);
}

function main() {
  const opener = readMasthead();
  const closer = readMessage(); // @source
  publish(opener); // @sink
}

main();
