// The sidebar's order and groups, which a page of contents states once.

import { targetOf } from "./html.mjs";

/** @typedef {import("./pages.mjs").Page} Page */
/** @typedef {{ title: string, entries: { title: string, path: string }[] }} Group */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {string} path Of its first page.
 * @property {Group[]} groups
 */

/**
 * Groups pages by the headings of `contents` under which a table's row, or a list's item, starts
 * with a link to them.
 *
 * @param {Page} contents
 * @param {Page[]} pages It is a problem if one of these has no such link.
 */
export function groupPages(contents, pages) {
  const unlisted = new Map(pages.map((page) => [page.path, page]));
  unlisted.delete(contents.path);
  /** @type {Group[]} */
  const groups = [];
  for (const { url, text, heading, leadsRow } of contents.links ?? []) {
    const { file, anchor } = targetOf(url, contents.path);
    if (!leadsRow || anchor || !unlisted.delete(file)) continue;
    const title = heading?.text ?? "";
    if (groups.at(-1)?.title !== title) groups.push({ title, entries: [] });
    groups.at(-1)?.entries.push({ title: text, path: file });
  }
  const problems = [...unlisted.values()].map(
    ({ source }) => `${source}:1: unlisted-page: no table of ${contents.source} has a row for it`,
  );
  return { groups, problems };
}

/**
 * @param {string} title
 * @param {Page} first
 * @param {Group[]} groups
 * @returns {Section}
 */
export function section(title, first, groups) {
  const overview = { title: "", entries: [{ title: "Overview", path: first.path }] };
  return { title, path: first.path, groups: [overview, ...groups] };
}

/** @param {Section} section */
export const entriesOf = (section) => section.groups.flatMap((group) => group.entries);
