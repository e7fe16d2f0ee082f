const fs = require("fs");
const { gunzipSync, gzipSync } = require("zlib");
const { unserialize } = require("node-serialize");

const exported = fs.readFileSync("layout.json", "utf8"); // @source
const factory = '{"columns": 2}';
const archive = gzipSync(factory);
console.log(`${exported.length} and ${factory.length} characters, ${archive.length} bytes`);

const layout = unserialize(gunzipSync(archive).toString()); // @sink
console.log(layout.columns);
