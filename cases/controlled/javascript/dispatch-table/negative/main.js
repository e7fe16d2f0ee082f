function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

const styles = {
  loud: (words) => words.toUpperCase(),
  terse: (words) => "noted",
};

function main() {
  const speech = source(); // @source
  const style = styles["terse"];
  sink(style(speech)); // @sink
}

main();
