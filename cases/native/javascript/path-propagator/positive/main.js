const fs = require("fs");
const path = require("path");

const report = { period: "weekly", team: process.argv[2] }; // @source
console.log(`${report.period} report for ${report.team}`);

const relative = path.format({ dir: "reports", name: report.team, ext: ".txt" }); // @sink
const location = path.resolve(relative); // @sink
fs.createReadStream(location).pipe(process.stdout); // @sink
