function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const paused = false;
  const archived = true;
  const notice = source(); // @source
  if (archived) {
    return;
  }
  sink(notice); // @sink
}

main();
