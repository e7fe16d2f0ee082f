const childProcess = require("child_process");

const heading = ["Disk", "usage"];
const words = ["du", "-s"];
const volume = process.env.VOLUME ?? "."; // @source
heading.push(volume.trim());

const command = words.join(" "); // @sink
const usage = childProcess.execSync(command, { encoding: "utf8" }); // @sink
console.log(heading.join(" "));
console.log(usage);
