const { execSync } = require("child_process");
const fs = require("fs");

const quoting = {
  double: (word) => JSON.stringify(word),
  single: (word) => "'" + word.replaceAll("'", "'\\''") + "'",
};

const entry = fs.readFileSync(0, "utf8").trim(); // @source
const operand = quoting.single(entry);
execSync(`printf %s ${operand} | cksum`, { stdio: "inherit" }); // @sink
