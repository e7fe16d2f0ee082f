function source() {
  return process.env.INPUT ?? "";
}

function sink(value) {
  console.log(value);
}

function main() {
  const track = {};
  track.artist = source(); // @source
  track.album = "Low Tide";
  sink(track.artist); // @sink
}

main();
