const sample = "<note>Back at five</note>";

async function show(title, markup) {
  const libxml = await import("libxml2-wasm");
  const files = await import("libxml2-wasm/lib/nodejs.mjs");
  files.xmlRegisterFsInputProviders();

  const settings = { option: libxml.ParseOption.XML_PARSE_NOENT }; // @sink
  const note = libxml.XmlDocument.fromString(markup, settings); // @sink
  console.log({ title, text: note.root.content });
  note.dispose();
}

const given = process.argv[2] ?? sample; // @source
show(sample, given);
