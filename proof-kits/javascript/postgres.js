// PostgreSQL (PGlite) on 127.0.0.1:5432, so that web cases can use the real pg, Knex and Sequelize.
//   node postgres.js --prepare         save an empty cluster, since initdb is too slow to repeat
//   node postgres.js MAIN [ARGUMENT]…  load ./postgres.sql, listen, then run MAIN in this process
const fs = require("fs");
const path = require("path");
const { PGlite } = require("@electric-sql/pglite");
const { PGLiteSocketServer } = require("@electric-sql/pglite-socket");

const CLUSTER = path.join(__dirname, "cluster.tar");

async function prepare() {
  const db = await PGlite.create();
  const archive = await db.dumpDataDir("none");
  fs.writeFileSync(CLUSTER, Buffer.from(await archive.arrayBuffer()));
  await db.close();
}

async function serve(main) {
  const db = await PGlite.create({ loadDataDir: new Blob([fs.readFileSync(CLUSTER)]) });
  await db.exec(fs.readFileSync("postgres.sql", "utf8"));
  await new PGLiteSocketServer({ db, host: "127.0.0.1", port: 5432, maxConnections: 4 }).start();
  process.argv.splice(1, 1);
  require(main);
}

if (process.argv[2] === "--prepare") {
  prepare();
} else {
  serve(process.argv[2]);
}
