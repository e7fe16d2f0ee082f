function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const ticket = { owner: "desk", topic: "printer" };
  ticket.owner = source(); // @source
  ticket.topic = "none";
  sink(ticket.owner); // @sink
}

main();
