const express = require("express");

const app = express();

app.post("/orders", express.text({ type: "application/xml" }), async (req, res) => {
  const { ParseOption, XmlDocument } = await import("libxml2-wasm");
  const { xmlRegisterFsInputProviders } = await import("libxml2-wasm/lib/nodejs.mjs");
  xmlRegisterFsInputProviders();

  const xml = req.body; // @source
  const option = ParseOption.XML_PARSE_NO_XXE; // @sink
  const order = XmlDocument.fromString(xml, { option }); // @sink
  res.json({ item: order.root.content });
  order.dispose();
});

app.listen(8080, "127.0.0.1");
