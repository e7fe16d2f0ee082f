function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const host = "Mira";
  const guest = source(); // @source
  const seat = 14;
  const card = `Seat ${seat} is held for ${guest}.`;
  sink(card); // @sink
}

main();
