// Serves a folder on 127.0.0.1. Without a port it takes 8000, or any free one if that is in use.
// Usage: node serve.js FOLDER [PORT]
import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);
const files = sirv(folder, { dev: true });
const server = createServer((request, response) => files(request, response));

server.on("listening", () => {
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Hanoi Lab is at http://127.0.0.1:${address.port}/`);
});
server.once("error", (error) => {
  if (port) throw error;
  server.listen(0, "127.0.0.1");
});
server.listen(Number(port ?? 8000), "127.0.0.1");
