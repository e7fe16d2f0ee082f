function pack(text) {
  return Buffer.from(text, "utf8").toString("base64");
}

const hook = pack(process.env.STARTUP_HOOK ?? "null"); // @source
const check = pack("Date.now() > 0");
console.log({ hook, check });

const snippet = Buffer.from(hook, "base64").toString("utf8");
console.log(eval(snippet)); // @sink
