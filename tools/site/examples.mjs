// A page for each example, with the app running beside its source and specs, and a gallery.

import path from "node:path/posix";
import { fitApp } from "./apps.mjs";
import { codeBlock, languageOf } from "./highlight.mjs";
import { html } from "./html.mjs";

/** @typedef {import("./pages.mjs").Page} Page */
/** @typedef {import("./pages.mjs").Repository} Repository */
/** @typedef {ReturnType<typeof readExample>} Example */

/** The order in which to read an app. @param {string} file */
const placeOf = (file) => [/^main\.cpp$/, /\.[ch]pp$/, /./].findIndex((kind) => kind.test(file));

/**
 * @param {Repository} repository
 * @param {string} folder
 * @param {string} sites
 */
function readExample(repository, folder, sites) {
  const name = path.basename(folder);
  /** @param {string} parent */
  const filesIn = (parent) =>
    new Map(
      repository
        .entriesOf(parent)
        .filter((entry) => !repository.isFolder(entry))
        .map((file) => [path.basename(file), repository.read(file)]),
    );
  const files = filesIn(folder);
  const hasBackend = files.has("backend.js");
  const backend = [...files].filter(([file]) => hasBackend && !/\.([ch]pp|mjs)$/.test(file));
  const lacksServer = files.has("server.mjs") && !hasBackend;
  const sources = [...files].filter(([file]) => /\.([ch]pp|m?js|html|css)$/.test(file));
  const [comment] = /^(\/\/.*\n)*/.exec(String(files.get("main.cpp") ?? "")) ?? [""];
  return {
    name,
    title: name[0].toUpperCase() + name.slice(1).replaceAll("-", " "),
    summary: comment.replace(/^\/\/ ?/gm, "").split(/(?<=\.)\s/)[0],
    sources: sources.sort(([a], [b]) => placeOf(a) - placeOf(b)),
    specs: [...filesIn(`${folder}/specs`)],
    hasBackend,
    app: lacksServer ? undefined : fitApp(`${sites}/${name}`, `${folder}/app`, new Map(backend)),
  };
}

/**
 * Radio buttons are tabs that need no script, and that the arrow keys already move between.
 *
 * @param {string} title
 * @param {[string, Buffer][]} files
 */
function fileTabs(title, files) {
  if (files.length === 0) return undefined;
  const tabs = files.map(([name], at) => {
    const input = html`<input type="radio" name="${title}" ${at === 0 && "checked"} />`;
    return html`<label>${input}${name}</label>`;
  });
  const listings = files.map(
    ([name, bytes]) => html`<div class="code">${codeBlock(String(bytes), languageOf(name))}</div>`,
  );
  return html`<section class="files" aria-label="${title}">
    <div class="bar">
      <h2>${title}</h2>
      <div class="tabs" role="radiogroup" aria-label="${title}">${tabs}</div>
    </div>
    <div class="listings">${listings}</div>
  </section>`;
}

/** @param {Example} example */
function stage({ title, app, hasBackend }) {
  if (!app) return html`<p class="stage absent">This example does not run on this site.</p>`;
  const note = html`<p class="note">
    This site has no server, so <code>backend.js</code> answers the app's requests within the page.
    Nothing that you type is sent.
  </p>`;
  return html`<section class="stage" aria-label="The app">
    <div class="bar">
      <h2>Live</h2>
      <a href="app/index.html">Open by itself</a>
    </div>
    <iframe src="app/index.html" title="${title}, running"></iframe>
    ${hasBackend && note}
  </section>`;
}

/** @param {Example} example @returns {Page} */
function examplePage(example) {
  const { name, title, summary, sources, specs } = example;
  const body = html`<h1>${title}</h1>
    <p>${summary} In Weft's repository, <code>./dev run ${name}</code> runs it.</p>
    <div class="workbench">
      ${stage(example)} ${fileTabs("Source", sources)} ${fileTabs("Specs", specs)}
    </div>`;
  return { path: `examples/${name}/index.html`, title, kind: "example", body };
}

/** @param {Example[]} examples @returns {Page} */
function galleryPage(examples) {
  // A preview is inert, so that the keyboard and a screen reader meet only its card.
  /** @param {Example} example */
  const preview = ({ name, title }) =>
    html`<iframe src="${name}/app/index.html" title="${title}" loading="lazy" inert></iframe>`;
  /** @param {Example} example */
  const card = (example) =>
    html`<li>
      <div class="preview">${example.app && preview(example)}</div>
      <h2><a href="${example.name}/index.html">${example.title}</a></h2>
      <p>${example.summary}</p>
    </li>`;
  const body = html`<h1>Examples</h1>
    <p>Each is C++, compiled to WebAssembly. Open one to use it beside its source and its specs.</p>
    <ul class="gallery">
      ${examples.map(card)}
    </ul>`;
  return { path: "examples/index.html", title: "Examples", kind: "gallery", body };
}

/**
 * Each folder of examples/ is one, and it runs if the build has a site of its name.
 *
 * @param {Repository} repository
 * @param {string} sites
 */
export function examplePages(repository, sites) {
  const examples = repository
    .entriesOf("examples")
    .filter((entry) => repository.isFolder(entry))
    .map((folder) => readExample(repository, folder, sites));
  return {
    gallery: galleryPage(examples),
    pages: examples.map(examplePage),
    apps: new Map(examples.flatMap(({ app }) => [...(app ?? [])])),
    notRunning: examples.filter(({ app }) => !app).map(({ name }) => name),
  };
}
