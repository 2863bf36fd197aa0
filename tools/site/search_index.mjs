import { targetOf, urlBetween } from "./html.mjs";

/** @typedef {import("./pages.mjs").Page} Page */

/**
 * What static/search.js reads: for each page its URL, its title, and what can be found in it.
 *
 * @typedef {[url: string, title: string, entries: [text: string, anchor: string][]][]} SearchIndex
 */

/**
 * @param {Page[]} pages
 * @param {Page} apiIndex It links to each API name, by that name in full.
 * @returns {SearchIndex}
 */
export function searchIndex(pages, apiIndex) {
  const names = Map.groupBy(
    (apiIndex.links ?? [])
      .map(({ text, url }) => ({ text, ...targetOf(url, apiIndex.path) }))
      .filter(({ anchor }) => anchor),
    ({ file }) => file,
  );
  return pages.map((page) => {
    const { path, title, headings = [], terms = [] } = page;
    const entries = new Map([[title, ""]]);
    // The reference's tables hold whole signatures, and the index's headings are letters.
    const things = names.get(path)?.map(({ text, anchor }) => ({ text, id: anchor })) ?? terms;
    for (const { text, id } of page === apiIndex ? [] : [...things, ...headings]) {
      if (!entries.has(text)) entries.set(text, id);
    }
    const label = names.has(path) ? `API: ${title}` : title;
    return [urlBetween("index.html", path), label, [...entries]];
  });
}
