// The search behind the app. It prints its address, which is for `weft dev --proxy`.

import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { serve } from "../../tools/serve.mjs";

const constellations = readFileSync(new URL("constellations.csv", import.meta.url), "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(","))
  .map(([code, name, figure]) => ({ code, name, figure }));

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Those that have every word of the query, whatever its case and accents.
 *
 * @param {string} query
 */
function search(query) {
  const words = folded(query).split(/\s+/);
  return constellations.filter((found) => {
    const text = folded(Object.values(found).join(" "));
    return words.every((word) => text.includes(word));
  });
}

/**
 * @param {(query: string) => Promise<void>} wait Comes before each answer.
 * @returns {import("node:http").RequestListener}
 */
export const searchHandler = (wait) => async (request, response) => {
  const query = new URLSearchParams(request.url?.replace(/^[^?]*/, "")).get("q") ?? "";
  await wait(query);
  response.writeHead(200, { "Content-Type": "application/json" });
  response.end(JSON.stringify(search(query)));
};

if (import.meta.filename === process.argv[1]) {
  // A shorter query takes longer, so an old answer is often still due when a new one has come.
  const handler = searchHandler((query) => setTimeout(1200 / (query.length + 1)));
  const { url } = await serve({}, { handlers: new Map([["/api/search", handler]]) });
  console.log(url);
}
