const _ = require("lodash");

const lines = ["Release notes", "<%= changes.join(', ') %>"];
const changes = ["faster start"];
const extra = process.env.RELEASE_EXTRA ?? ""; // @source
lines.push(_.trim(extra));

const render = _.template(lines.join("\n")); // @sink
process.stdout.write(render({ changes }));
