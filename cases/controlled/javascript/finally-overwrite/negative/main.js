function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  let cursor = "top";
  let marker = "none";
  try {
    marker = source(); // @source
  } finally {
    marker = "rewound";
  }
  sink(marker); // @sink
}

main();
