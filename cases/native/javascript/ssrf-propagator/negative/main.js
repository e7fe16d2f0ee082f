const http = require("http");

const mirror = process.env.MIRROR ?? "127.0.0.1:8098"; // @source
const endpoint = new URL("http://127.0.0.1:8098/releases/latest");
endpoint.hash = mirror;

const request = http.get(endpoint.toString()); // @sink
request.on("response", (reply) => {
  console.log(endpoint.host, endpoint.hash);
  reply.pipe(process.stdout);
});
