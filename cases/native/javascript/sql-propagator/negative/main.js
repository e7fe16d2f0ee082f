const Database = require("libsql");

const db = new Database("orders.db");
const usual = "open,held";
const wanted = process.argv[2] ?? usual; // @source

const states = usual.split(",").map((state) => `'${state.trim()}'`);
const sql = "SELECT reference FROM orders WHERE state IN (" + states.join(", ") + ")"; // @sink
const rows = db.prepare(sql).all(); // @sink
console.log({ wanted, usual, rows });
