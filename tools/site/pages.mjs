// The pages that show the repository's files: Markdown as prose, and what it links to as source.

import { readFileSync } from "node:fs";
import path from "node:path/posix";
import { codeBlock, languageOf } from "./highlight.mjs";
import { html, isOutside, targetOf, urlBetween } from "./html.mjs";
import { renderMarkdown } from "./markdown.mjs";

/**
 * @typedef {object} PageBasics
 * @property {string} path In the site.
 * @property {string} title
 * @property {"home" | "prose" | "source" | "gallery" | "example"} kind
 * @property {import("./html.mjs").Markup} body
 * @property {string} [source] The Markdown file that it shows.
 *
 * @typedef {PageBasics & Partial<import("./markdown.mjs").Document>} Page
 */

/** The files that pages may show, whether on disk or generated. */
export class Repository {
  #root;
  #generated;
  /** @type {Map<string, Set<string>>} */
  #entries = new Map();

  /**
   * @param {string} root
   * @param {string[]} files
   * @param {Map<string, string>} generated
   */
  constructor(root, files, generated) {
    this.#root = root;
    this.#generated = generated;
    this.files = new Set([...files, ...generated.keys()].sort());
    for (let entry of this.files) {
      for (; entry !== "."; entry = path.dirname(entry)) {
        const folder = path.dirname(entry);
        this.#entries.set(folder, (this.#entries.get(folder) ?? new Set()).add(entry));
      }
    }
  }

  /** @param {string} file */
  read(file) {
    return Buffer.from(this.#generated.get(file) ?? readFileSync(path.join(this.#root, file)));
  }

  /** @param {string} entry */
  isFolder(entry) {
    return this.#entries.has(entry);
  }

  /** Whether it is for a browser to show or save, and not to be listed. @param {string} entry */
  isMedia(entry) {
    return !this.isFolder(entry) && (/\.(svg|pdf)$/.test(entry) || this.read(entry).includes(0));
  }

  /** What is directly in a folder, by paths from the root. @param {string} folder */
  entriesOf(folder) {
    return [...(this.#entries.get(folder) ?? [])];
  }
}

/**
 * Makes a page of each first file, and of each file or folder that a page links to.
 *
 * @param {Repository} repository
 * @param {string[]} firstFiles
 * @param {Map<string, string>} madeElsewhere The page that already stands for a file or folder.
 */
export function repositoryPages(repository, firstFiles, madeElsewhere) {
  const wanted = new Set(firstFiles);

  /** @param {string} entry */
  function pathOf(entry) {
    if (entry === "README.md" || entry === ".") return "index.html";
    if (repository.isFolder(entry)) return `source/${entry}/index.html`;
    if (repository.isMedia(entry)) return entry;
    return entry.endsWith(".md") ? entry.replace(/md$/, "html") : `source/${entry}.html`;
  }

  /** @param {string} from @param {string} entry */
  function linkTo(from, entry) {
    if (entry !== "." && !madeElsewhere.has(entry)) wanted.add(entry);
    return urlBetween(pathOf(from), madeElsewhere.get(entry) ?? pathOf(entry));
  }

  /** @param {string} source @returns {Page} */
  function prosePage(source) {
    const document = renderMarkdown(repository.read(source).toString(), {
      urlFor(written) {
        if (isOutside(written) || written.startsWith("#")) return written;
        const { file } = targetOf(written, source);
        // What is not there stays as written, for the link check to report.
        if (!repository.files.has(file) && !repository.isFolder(file)) return written;
        const fragment = /#.*/.exec(written)?.[0] ?? "";
        return linkTo(source, file) + fragment.replace(/^(#L\d+)-L\d+$/, "$1");
      },
      sizeOf(written) {
        const { file } = targetOf(written, source);
        if (!file.endsWith(".png") || !repository.files.has(file)) return undefined;
        return sizeOfPng(repository.read(file));
      },
    });
    const title = document.headings[0]?.text ?? path.basename(source);
    const kind = source === "README.md" ? "home" : "prose";
    return { ...document, path: pathOf(source), title, kind, source };
  }

  /** @param {string} entry @returns {Page} */
  function sourcePage(entry) {
    const item = (/** @type {string} */ child) =>
      html`<li><a href="${linkTo(entry, child)}">${path.basename(child)}</a></li>`;
    const content = repository.isFolder(entry)
      ? html`<ul>
          ${repository.entriesOf(entry).map(item)}
        </ul>`
      : numberedListing(repository.read(entry).toString(), languageOf(entry));
    const body = html`<h1><code>${entry}</code></h1>
      ${content}`;
    return { path: pathOf(entry), title: entry, kind: "source", body };
  }

  /** @type {Page[]} */
  const pages = [];
  /** @type {Map<string, Buffer>} */
  const copies = new Map();
  // The set grows as its pages are made.
  for (const entry of wanted) {
    if (repository.isMedia(entry)) copies.set(entry, repository.read(entry));
    else pages.push(entry.endsWith(".md") ? prosePage(entry) : sourcePage(entry));
  }
  return { pages, copies };
}

/** With a size in its tag, an image moves nothing as it loads. @param {Buffer} bytes */
function sizeOfPng(bytes) {
  if (bytes.length < 24) return undefined;
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

/** Each line has GitHub's anchor, such as #L12. @param {string} code @param {string} language */
function numberedListing(code, language) {
  const numbers = code
    .replace(/\n$/, "")
    .split("\n")
    .map((_, at) => html`<span id="L${at + 1}">${at + 1}</span>`);
  return html`<div class="code numbered">
    <div class="numbers" aria-hidden="true">${numbers}</div>
    ${codeBlock(code, language)}
  </div>`;
}
