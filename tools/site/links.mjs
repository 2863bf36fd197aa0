// Checks each href, src and #anchor in the finished site. Outside links are not fetched.

import { parse } from "parse5";
import { isOutside, targetOf } from "./html.mjs";

/** @typedef {Map<string, string | Buffer>} Files */

/** @param {string} page */
function scan(page) {
  /** @type {Set<string>} */
  const anchors = new Set([""]);
  /** @type {{ url: string, line: number, loads: boolean }[]} */
  const links = [];
  /** @param {import("parse5").DefaultTreeAdapterTypes.ParentNode} parent */
  function visit(parent) {
    for (const node of parent.childNodes) {
      if (!("attrs" in node)) continue;
      for (const { name, value } of node.attrs) {
        if (name === "id" || (name === "name" && node.tagName === "a")) anchors.add(value);
        if (name === "href" || name === "src") {
          const line = node.sourceCodeLocation?.startLine ?? 1;
          links.push({ url: value, line, loads: node.tagName !== "a" });
        }
      }
      visit(node);
    }
  }
  visit(parse(page, { sourceCodeLocationInfo: true }));
  return { anchors, links };
}

/**
 * @param {Files} files
 * @param {import("./pages.mjs").Page[]} pages A link from Markdown is reported at its source.
 * @returns {string[]} One line for each broken link.
 */
export function brokenLinks(files, pages) {
  const scans = new Map(
    [...files]
      .filter(([file]) => file.endsWith(".html"))
      .map(([file, content]) => [file, scan(String(content))]),
  );

  /** @param {string} url @param {string} from @param {boolean} loads */
  function faultOf(url, from, loads) {
    if (url.startsWith("data:")) return undefined;
    if (isOutside(url)) return loads ? "the site must load nothing from elsewhere" : undefined;
    const { file, anchor } = targetOf(url, from);
    if (!files.has(file)) return "there is no such file";
    if (url.startsWith("/")) return "it would break under a base path";
    if (scans.get(file)?.anchors.has(anchor) === false) return "there is no such anchor";
    return undefined;
  }

  const problems = new Set();
  for (const [file, { links }] of scans) {
    for (const { url, line, loads } of links) {
      const fault = faultOf(url, file, loads);
      if (!fault) continue;
      const page = pages.find(({ path }) => path === file);
      const places = (page?.links ?? [])
        .filter((link) => link.url === url)
        .map((link) => `${page?.source}:${link.line}: broken-link: ${link.written}`);
      if (places.length === 0) places.push(`${file}:${line}: broken-link: ${url}`);
      for (const place of places) problems.add(`${place}: ${fault}`);
    }
  }
  return [...problems];
}
