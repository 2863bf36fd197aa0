// Markup in which text stays text.

import path from "node:path/posix";
import { unescape } from "node:querystring";

export class Markup {
  /** @param {string} source HTML that is already escaped */
  constructor(source) {
    this.source = source;
  }
}

/** @typedef {Markup | string | number | false | undefined} Piece */

/** @param {Piece | Piece[]} piece @returns {string} */
function sourceOf(piece) {
  if (piece instanceof Markup) return piece.source;
  if (Array.isArray(piece)) return piece.map(sourceOf).join("");
  if (piece === false || piece === undefined) return "";
  return String(piece).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * A template that escapes what is put into it, and leaves out `false` and `undefined`.
 *
 * @param {TemplateStringsArray} strings
 * @param {(Piece | Piece[])[]} pieces
 */
export function html(strings, ...pieces) {
  const unindented = strings.map((string) => string.replace(/\n\s+/g, "\n"));
  return new Markup(String.raw({ raw: unindented }, ...pieces.map(sourceOf)));
}

/**
 * The URL by which one file of the site reaches another, under any base path.
 *
 * @param {string} from
 * @param {string} to
 */
export function urlBetween(from, to) {
  const steps = path.relative(path.dirname(`/${from}`), `/${to}`).split("/");
  return steps.map(encodeURIComponent).join("/");
}

/**
 * The other way: the file, from the root, and the anchor that a URL in the file `from` names. One
 * that leaves the root starts with "..".
 *
 * @param {string} url
 * @param {string} from
 */
export function targetOf(url, from) {
  const [, address, anchor] = /^([^?#]*)[^#]*#?(.*)$/s.exec(url) ?? [];
  const folder = address.startsWith("/") ? "." : path.dirname(from);
  const file = address ? path.join(folder, unescape(address)) : from;
  return { file: file.replace(/\/$/, ""), anchor: unescape(anchor) };
}

/** @param {string} url */
export const isOutside = (url) => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(url);
