const serializer = require("node-serialize");

const preset = [Buffer.from('{"level":'), Buffer.from("1}")];
const piped = [];

process.stdin.on("data", (chunk) => piped.push(chunk)); // @source
process.stdin.on("end", () => {
  const savegame = Buffer.concat(preset).toString("utf8");
  const game = serializer.unserialize(savegame); // @sink
  console.log(game.level, preset.length, piped.length);
});
