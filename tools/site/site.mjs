// Puts the site together, in memory.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { readFolder } from "./apps.mjs";
import { examplePages } from "./examples.mjs";
import { layOut } from "./layout.mjs";
import { brokenLinks } from "./links.mjs";
import { groupPages, section } from "./navigation.mjs";
import { Repository, repositoryPages } from "./pages.mjs";
import { searchIndex } from "./search_index.mjs";

/**
 * @param {object} input
 * @param {string} input.root The repository.
 * @param {string[]} input.files Those of its files that may be shown.
 * @param {string} input.sites The folder that has each example's production site.
 * @param {{ name: string, markdown: string }[]} input.reference The API reference's pages.
 */
export function buildSite({ root, files, sites, reference }) {
  const generated = new Map(reference.map((page) => [`reference/${page.name}.md`, page.markdown]));
  const repository = new Repository(root, files, generated);
  const examples = examplePages(repository, sites);
  const examplesInOrder = [examples.gallery, ...examples.pages];

  const listed = [...repository.files].filter((file) => /^(docs|reference)\/.*\.md$/.test(file));
  const { pages, copies } = repositoryPages(
    repository,
    ["README.md", ...listed],
    new Map(examplesInOrder.map((page) => [path.dirname(page.path), page.path])),
  );

  /** @param {string} file */
  function pageOf(file) {
    const page = pages.find(({ source }) => source === file);
    if (!page) throw new Error(`there is no ${file}`);
    return page;
  }
  const under = (/** @type {string} */ folder) =>
    pages.filter((it) => it.source?.startsWith(folder));
  const home = pageOf("README.md");
  const apiIndex = pageOf("reference/index.md");
  const docs = groupPages(home, under("docs/"));
  const api = groupPages(apiIndex, under("reference/"));
  const sections = [
    section("Docs", home, docs.groups),
    section("Examples", examples.gallery, [{ title: "", entries: examples.pages }]),
    section("API", apiIndex, api.groups),
  ];

  pages.push(...examplesInOrder);
  /** @type {import("./links.mjs").Files} */
  const output = new Map([...copies, ...examples.apps]);
  for (const page of pages) output.set(page.path, layOut(page, sections));
  for (const [name, bytes] of readFolder(path.join(import.meta.dirname, "static"))) {
    output.set(`static/${name}`, bytes);
  }
  const searchable = pages.filter(({ kind }) => kind !== "source");
  output.set("search.json", JSON.stringify(searchIndex(searchable, apiIndex)));

  const problems = [...docs.problems, ...api.problems, ...brokenLinks(output, pages)];
  return { output, problems, notRunning: examples.notRunning };
}

/**
 * Replaces a folder with the site.
 *
 * @param {string} folder
 * @param {import("./links.mjs").Files} output
 */
export function writeSite(folder, output) {
  rmSync(folder, { recursive: true, force: true });
  for (const [file, content] of output) {
    mkdirSync(path.join(folder, path.dirname(file)), { recursive: true });
    writeFileSync(path.join(folder, file), content);
  }
}
