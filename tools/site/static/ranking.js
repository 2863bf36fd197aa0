/**
 * @typedef {object} Entry
 * @property {string} text A heading or a name.
 * @property {string} page The title of its page.
 * @property {string} url
 */

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Makes the search. It finds entries that have each word of a query, at least one in their own text
 * and the rest perhaps in their page's title. Whole words come before starts of words, and those
 * before middles; then the shorter text comes first.
 *
 * @param {Entry[]} entries
 * @returns {(query: string) => Entry[]}
 */
export function searchIn(entries) {
  const spaced = (/** @type {string} */ text) => ` ${wordsOf(text).join(" ")} `;
  const prepared = entries.map((entry) => ({
    entry,
    text: spaced(entry.text),
    page: spaced(entry.page),
  }));
  return (query) => {
    const words = wordsOf(query);
    const found = [];
    for (const { entry, text, page } of prepared) {
      if (!words.some((word) => text.includes(word))) continue;
      const costs = words.map((word) =>
        [` ${word} `, ` ${word}`, word].findIndex((form) => text.includes(form)),
      );
      if (costs.some((cost, at) => cost < 0 && !page.includes(words[at]))) continue;
      found.push({ entry, cost: costs.reduce((sum, cost) => sum + (cost < 0 ? 3 : cost), 0) });
    }
    return found
      .sort((a, b) => a.cost - b.cost || a.entry.text.length - b.entry.text.length)
      .map(({ entry }) => entry);
  };
}
