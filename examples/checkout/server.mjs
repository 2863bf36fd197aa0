// Serves backend.js. It prints its address, which is for `weft dev --proxy`.

import { json } from "node:stream/consumers";
import { serve } from "../../tools/serve.mjs";
import { verdictOn } from "./backend.js";

const largestOrder = 64 * 1024;

/** @param {import("node:http").IncomingMessage} request */
async function replyTo(request) {
  if (request.method !== "POST") return { status: 405, body: {} };
  if (!(Number(request.headers["content-length"]) <= largestOrder))
    return { status: 413, body: {} };
  return verdictOn(await json(request).catch(() => undefined));
}

/** @type {import("node:http").RequestListener} */
export async function takeOrder(request, response) {
  const { status, body } = await replyTo(request);
  response.writeHead(status, { "Content-Type": "application/json", Allow: "POST" });
  response.end(JSON.stringify(body));
}

if (import.meta.filename === process.argv[1]) {
  const { url } = await serve({}, { handlers: new Map([["/api/orders", takeOrder]]) });
  console.log(url);
}
