const express = require("express");
const { Pool } = require("pg");

const app = express();
const pool = new Pool({ host: "127.0.0.1", user: "postgres" });

app.get("/products", async (req, res) => {
  const brand = String(req.query.brand); // @source
  const aisle = "garden";
  const text = `SELECT name FROM products WHERE aisle = $1 AND brand = '${brand}'`; // @sink
  const result = await pool.query(text, [aisle]); // @sink
  res.json(result.rows);
});

app.listen(8080, "127.0.0.1");
