// The search itself. server.mjs serves it, and the docs site, which has no server, calls `answer`
// within the page.

export const tableUrl = new URL("constellations.csv", import.meta.url);

/** @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * The constellations that have every word of the query, whatever its case and accents.
 *
 * @param {string} table
 * @param {string} query
 */
export function search(table, query) {
  const words = folded(query).split(/\s+/);
  return table
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","))
    .filter((fields) => words.every((word) => folded(fields.join(" ")).includes(word)))
    .map(([code, name, figure]) => ({ code, name, figure }));
}

/**
 * A shorter query takes longer, so an old answer is often still due when a new one has come.
 *
 * @param {string} query
 * @returns {Promise<void>}
 */
export const delay = (query) => new Promise((end) => setTimeout(end, 1200 / (query.length + 1)));

/** @param {Request} request */
export async function answer(request) {
  const query = new URL(request.url).searchParams.get("q") ?? "";
  const [table] = await Promise.all([fetch(tableUrl).then((it) => it.text()), delay(query)]);
  return Response.json(search(table, query));
}
