const querystring = require("querystring");
const Database = require("libsql");

const db = new Database("stations.db");
const link = querystring.stringify({ start: process.env.STATION, end: "Central" }); // @source
console.log(`timetable?${link}`);

const journey = querystring.parse(link);
const statement = db.prepare(`SELECT platform FROM stops WHERE station = '${journey.end}'`); // @sink
console.log(statement.all());
