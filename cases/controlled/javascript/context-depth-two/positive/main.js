function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function bracket(word) {
  return "[" + word + "]";
}

function badge(word) {
  return bracket(word);
}

function main() {
  const rank = badge("cadet");
  const squad = badge(source()); // @source
  sink(squad); // @sink
}

main();
