// The recorder. It is preloaded and global, so that a case needs no import to reach it.
const fs = require("fs");

function record(line) {
  fs.appendFileSync("/scratch/sink.log", `${line}\n`);
}

globalThis.proofProbe = {
  source: () => process.env.PROOF_CANARY,
  sink: (...values) => record(values.map(asText).join(" ")),
  hit: () => record(fs.existsSync("/scratch/marker") ? "late" : "hit"),
};

// String(object) would hide a canary in a property, and so pass a negative that leaks it.
function asText(value) {
  if (typeof value === "string") {
    return value;
  }
  const whole = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity };
  return require("util").inspect(value, whole);
}
