function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function refuse(reason) {
  throw new Error(reason);
}

function main() {
  const complaint = source(); // @source
  const policy = "closed on Sundays";
  try {
    refuse(complaint);
  } catch (error) {
    sink(error.message); // @sink
  }
}

main();
