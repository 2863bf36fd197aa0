// What surrounds each page: the header, the sidebar, its contents, and the search dialog.

import { html, urlBetween } from "./html.mjs";
import { entriesOf } from "./navigation.mjs";

/** @typedef {import("./pages.mjs").Page} Page */
/** @typedef {import("./navigation.mjs").Section} Section */
/** @typedef {(path: string) => string} UrlOf */

/** The site loads nothing from elsewhere, and its examples need no more than this. */
export const sitePolicy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; base-uri 'none'";

/** @param {string} outline */
const icon = (outline) =>
  html`<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${outline}" /></svg>`;
const searchIcon = icon("M13 13l4 4M14.5 9a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0");
const menuIcon = icon("M3 5h14M3 10h14M3 15h14");

/** @param {Section[]} sections @param {Section | undefined} current @param {UrlOf} urlOf */
function header(sections, current, urlOf) {
  const tab = (/** @type {Section} */ section) =>
    html`<a href="${urlOf(section.path)}" aria-current="${String(section === current)}"
      >${section.title}</a
    >`;
  return html`<header>
    <a class="brand" href="${urlOf("index.html")}" aria-label="Weft">
      <img src="${urlOf("static/icon.svg")}" alt="" width="26" height="26" /><span>Weft</span>
    </a>
    <nav aria-label="Sections">${sections.map(tab)}</nav>
    <button id="open-search" aria-label="Search" aria-keyshortcuts="/ Control+K">
      ${searchIcon}<span>Search</span><kbd>/</kbd>
    </button>
    <button id="open-menu" popovertarget="side-bar" aria-label="Pages">${menuIcon}</button>
  </header>`;
}

/** @param {Page} page @param {Section} section @param {UrlOf} urlOf */
function sidebar(page, section, urlOf) {
  /** @param {{ title: string, path: string }} entry */
  const item = ({ title, path }) =>
    html`<li>
      <a href="${urlOf(path)}" ${path === page.path && html`aria-current="page"`}>${title}</a>
    </li>`;
  /** @param {import("./navigation.mjs").Group} group */
  const group = ({ title, entries }) =>
    html`${title && html`<p>${title}</p>`}
      <ul>
        ${entries.map(item)}
      </ul>`;
  return html`<nav id="side-bar" aria-label="Pages" popover>${section.groups.map(group)}</nav>`;
}

/** @param {Page} page */
function contents({ headings = [] }) {
  const listed = headings.filter(({ level }) => level === 2 || level === 3);
  if (listed.length < 2) return undefined;
  /** @param {import("./markdown.mjs").Heading} heading */
  const item = ({ level, id, text }) =>
    html`<li class="level-${level}"><a href="#${id}">${text}</a></li>`;
  return html`<nav class="contents" aria-label="On this page">
    <p>On this page</p>
    <ul>
      ${listed.map(item)}
    </ul>
  </nav>`;
}

/** @param {Page} page @param {Section} section @param {UrlOf} urlOf */
function neighbours(page, section, urlOf) {
  const entries = entriesOf(section);
  const at = entries.findIndex(({ path }) => path === page.path);
  /** @param {number} step @param {string} rel @param {string} label */
  function link(step, rel, label) {
    const entry = entries[at + step];
    if (!entry) return undefined;
    return html`<a rel="${rel}" href="${urlOf(entry.path)}"
      ><small>${label}</small>${entry.title}</a
    >`;
  }
  return html`<nav class="neighbours" aria-label="Neighbouring pages">
    ${link(-1, "prev", "Previous")}${link(1, "next", "Next")}
  </nav>`;
}

const searchDialog = html`<dialog id="search-dialog" aria-label="Search">
  <label>
    ${searchIcon}
    <input
      role="combobox"
      aria-label="Search"
      aria-controls="search-results"
      aria-expanded="true"
      placeholder="Search headings and API names"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </label>
  <div id="search-results" role="listbox" aria-label="Results" tabindex="-1"></div>
  <p role="status"></p>
</dialog>`;

/**
 * @param {Page} page
 * @param {Section[]} sections
 */
export function layOut(page, sections) {
  /** @type {UrlOf} */
  const urlOf = (path) => urlBetween(page.path, path);
  const section = sections.find((it) => entriesOf(it).some(({ path }) => path === page.path));
  const title = page.kind === "home" ? "Weft: reactive UI for C++" : `${page.title} · Weft`;
  const sheet = (/** @type {string} */ name) =>
    html`<link rel="stylesheet" href="${urlOf(`static/${name}.css`)}" />`;
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="color-scheme" content="light dark" />
        <title>${title}</title>
        <link rel="icon" href="${urlOf("static/icon.svg")}" />
        ${["layout", "prose", "search", "examples"].map(sheet)}
        <script type="module" src="${urlOf("static/page.js")}"></script>
        <script type="module" src="${urlOf("static/search.js")}"></script>
      </head>
      <body class="${page.kind}-page">
        <a class="skip" href="#main-content">Skip to the content</a>
        ${header(sections, section, urlOf)}
        <div class="columns">
          ${sidebar(page, section ?? sections[0], urlOf)} ${contents(page)}
          <main id="main-content">
            <article>${page.body}</article>
            ${section && neighbours(page, section, urlOf)}
          </main>
        </div>
        ${searchDialog}
      </body>
    </html>`.source;
}
