function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function announce(headline, byline) {
  sink(headline); // @sink
  return byline.length;
}

function main() {
  const story = source(); // @source
  announce(story, "Weather");
}

main();
