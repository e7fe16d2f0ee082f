const { execFileSync } = require("child_process");

const job = { stage: process.argv[2], target: "nightly" }; // @source
const message = JSON.stringify(job);

const received = JSON.parse(message);
const script = `echo building ${received.stage} >> build.log`; // @sink
execFileSync("sh", ["-c", script]); // @sink
console.log(message);
