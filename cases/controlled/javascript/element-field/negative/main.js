function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const crew = [
    { role: "pilot", callsign: "Heron" },
    { role: "medic", callsign: "Wren" },
  ];
  crew[1].callsign = source(); // @source
  sink(crew[0].callsign); // @sink
}

main();
