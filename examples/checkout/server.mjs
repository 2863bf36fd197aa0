// A pretend shop that takes the app's orders. It keeps nothing and charges nobody.
// It prints its address, which is for `weft dev --proxy`.

import { randomInt } from "node:crypto";
import { json } from "node:stream/consumers";
import { serve } from "../../tools/serve.mjs";

const declinedCard = "4000000000000002";
const largestOrder = 64 * 1024;

/**
 * @param {import("node:http").IncomingMessage} request
 * @returns {Promise<number>}
 */
async function statusFor(request) {
  if (request.method !== "POST") return 405;
  if (!(Number(request.headers["content-length"]) <= largestOrder)) return 413;
  const purchase = /** @type {any} */ (await json(request).catch(() => undefined));
  if (!purchase?.order?.email || !purchase.card?.number) return 400;
  return purchase.card.number === declinedCard ? 403 : 201;
}

/** @type {import("node:http").RequestListener} */
export async function takeOrder(request, response) {
  const status = await statusFor(request);
  response.writeHead(status, { "Content-Type": "application/json", Allow: "POST" });
  response.end(JSON.stringify(status === 201 ? { reference: `W-${randomInt(1e5, 1e6)}` } : {}));
}

if (import.meta.filename === process.argv[1]) {
  const { url } = await serve({}, { handlers: new Map([["/api/orders", takeOrder]]) });
  console.log(url);
}
