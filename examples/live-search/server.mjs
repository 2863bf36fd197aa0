// Serves backend.js. It prints its address, which is for `weft dev --proxy`.

import { readFileSync } from "node:fs";
import { serve } from "../../tools/serve.mjs";
import { delay, search, tableUrl } from "./backend.js";

const table = readFileSync(tableUrl, "utf8");

/**
 * @param {(query: string) => Promise<void>} wait Comes before each answer.
 * @returns {import("node:http").RequestListener}
 */
export const searchHandler = (wait) => async (request, response) => {
  const query = new URLSearchParams(request.url?.replace(/^[^?]*/, "")).get("q") ?? "";
  await wait(query);
  response.writeHead(200, { "Content-Type": "application/json" });
  response.end(JSON.stringify(search(table, query)));
};

if (import.meta.filename === process.argv[1]) {
  const { url } = await serve({}, { handlers: new Map([["/api/search", searchHandler(delay)]]) });
  console.log(url);
}
