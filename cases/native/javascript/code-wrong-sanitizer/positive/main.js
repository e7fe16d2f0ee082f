const escapeHtml = require("escape-html");
const express = require("express");

const app = express();
const parcels = [{ weight: 2 }, { weight: 9 }];

app.get("/parcels", (req, res) => {
  const minimum = String(req.query.minimum); // @source
  const bound = escapeHtml(minimum);
  const isHeavy = new Function("parcel", `return parcel.weight >= ${bound};`); // @sink
  res.send(`<pre>${escapeHtml(JSON.stringify(parcels.filter(isHeavy)))}</pre>`);
});

app.listen(8080, "127.0.0.1");
