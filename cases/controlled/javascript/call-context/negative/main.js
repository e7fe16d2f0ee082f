function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function tidy(text) {
  return text.trim();
}

function main() {
  const author = tidy(source()); // @source
  const genre = tidy(" poetry ");
  sink(genre); // @sink
}

main();
