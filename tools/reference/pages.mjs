// The API reference, made from the headers.

import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../project_files.mjs";
import { Links } from "./links.mjs";
import { publicNames } from "./names.mjs";
import { table, TopicPage } from "./topic_page.mjs";
import { placeOf, topics } from "./topics.mjs";

/** @import { Declaration } from "./names.mjs" */
/** @import { Topic } from "./topics.mjs" */

/** @typedef {{ name: string, title: string, markdown: string }} Page */

/**
 * The index, then a page for each topic. Their links are those of files `reference/NAME.md` beside
 * docs/ and include/.
 * @param {Declaration[]} declarations
 * @returns {Page[]}
 */
export function referencePages(declarations = publicNames(path.join(root, "include"))) {
  // A namespace is shown only where a header describes it.
  const shown = declarations.filter((each) => each.kind !== "namespace" || each.comment);
  const headers = [...Map.groupBy(shown, (each) => each.header.name)]
    .map(([name, contents]) => ({ name, contents, ...placeOf(name) }))
    .sort((a, b) => a.rank - b.rank || byText(a.name, b.name));
  const of = (/** @type {Topic} */ topic) =>
    headers.filter((each) => each.topic === topic).flatMap((each) => readingOrder(each.contents));

  const links = new Links(topics.flatMap(of));
  const topicPage = (/** @type {Topic} */ topic) =>
    page(topic.name, topic.title, [
      `${topic.summary}. In the manual: ${manualOf(topic)}.`,
      ...new TopicPage(links).blocks(of(topic)),
    ]);
  return [index(links), ...topics.map(topicPage)];
}

/**
 * C++ needs a type before the function that makes it, and a reader wants the function first.
 * @param {Declaration[]} declarations  those of one header
 */
function readingOrder(declarations) {
  const rank = (/** @type {Declaration} */ { kind, path }) => {
    if (kind === "namespace") return 0;
    if (kind === "variable" && path.length > 1) return 1;
    return kind === "function" || kind === "variable" ? 2 : 3;
  };
  const scopes = Map.groupBy(declarations, ({ kind, path }) =>
    (kind === "namespace" ? path : path.slice(0, -1)).join(),
  );
  return [...scopes.values()].flatMap((scope) => scope.toSorted((a, b) => rank(a) - rank(b)));
}

/** @param {Links} links */
function index(links) {
  const names = links.names().filter((each) => each.kind !== "constructor");
  const byName = Map.groupBy(names, (each) => each.path[each.path.length - 1]);
  const items = [...byName]
    .sort(([a], [b]) => byText(a, b))
    .map(([name, meanings]) => ({
      letter: name[0].toUpperCase(),
      text: `- ${meanings.map((each) => links.to(each)).join(", ")}`,
    }));
  const rows = topics.map((topic) => [
    `[${topic.title}](${topic.name}.md)`,
    topic.summary,
    manualOf(topic),
  ]);
  return page("index", "API reference", [
    "Every public name. All are in namespace `weft`. `<weft/weft.hpp>` has all that an app needs, " +
      "`<weft/reactive.hpp>` has reactive state alone, and tests include `<weft/tester.hpp>`.",
    "A member that is shown as `.gap(Length length)` returns what it was called on, so that calls " +
      `can be chained. Signatures leave out the ${links.prose("`Site`", names[0])} that many ` +
      "functions take last, by default, to name their caller's line in errors.",
    "## Topics",
    table(["Topic", "Covers", "Manual"], rows),
    ...[...Map.groupBy(items, (item) => item.letter)].flatMap(([letter, under]) => [
      `## ${letter}`,
      under.map((item) => item.text).join("\n"),
    ]),
  ]);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string[]} blocks
 * @returns {Page}
 */
function page(name, title, blocks) {
  return { name, title, markdown: `${[`# ${title}`, ...blocks].join("\n\n")}\n` };
}

/** @param {Topic} topic */
function manualOf(topic) {
  const link = (/** @type {string} */ name) => {
    const title = readFileSync(path.join(root, "docs", `${name}.md`), "utf8").match(/^# (.*)/);
    return `[${title?.[1]}](../docs/${name}.md)`;
  };
  return topic.manual.map(link).join(", ");
}

/**
 * @param {string} a
 * @param {string} b
 */
function byText(a, b) {
  return a.localeCompare(b, "en");
}
