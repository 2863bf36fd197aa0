import path from "node:path";
import highlighter from "highlight.js";
import { html, Markup } from "./html.mjs";

const byExtension = new Map([["scm", "scheme"]]);

/** @param {string} file */
export function languageOf(file) {
  if (path.basename(file) === "CMakeLists.txt") return "cmake";
  const extension = path.extname(file).slice(1);
  return byExtension.get(extension) ?? extension;
}

/**
 * Code with a class on each token. That of an unknown language is left plain.
 *
 * @param {string} code
 * @param {string} language
 */
export function codeBlock(code, language) {
  const tokens = highlighter.getLanguage(language)
    ? new Markup(highlighter.highlight(code, { language }).value)
    : code;
  return html`<pre><code>${tokens}</code></pre>`;
}
