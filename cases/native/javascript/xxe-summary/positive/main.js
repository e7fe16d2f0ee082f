const fs = require("fs");

async function main() {
  const { ParseOption, XmlDocument } = await import("libxml2-wasm");
  const { xmlRegisterFsInputProviders } = await import("libxml2-wasm/lib/nodejs.mjs");
  xmlRegisterFsInputProviders();

  const attachments = [
    fs.readFileSync("receipt.xml").toString("hex"), // @source
    Buffer.from("<terms>30 days</terms>").toString("hex"),
  ];
  const bytes = Buffer.from(attachments[0], "hex");
  const tree = XmlDocument.fromBuffer(bytes, { option: ParseOption.XML_PARSE_NOENT }); // @sink
  console.log(tree.root.content);
  tree.dispose();
}

main();
