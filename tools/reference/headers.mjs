// The headers that an app reaches, and the comments in them.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Comment
 * @property {string[]} paragraphs
 * @property {{ code: string, line: number }[]} examples  its indented blocks
 */

/**
 * The headers directly in `include`/weft, as an `#include` names them.
 * @param {string} include
 */
export function entryHeaders(include) {
  const files = readdirSync(path.join(include, "weft")).filter((file) => file.endsWith(".hpp"));
  return files.sort().map((file) => `weft/${file}`);
}

/**
 * Those and all that they include.
 * @param {string} include
 */
export function reachedHeaders(include) {
  const names = new Set(entryHeaders(include));
  const headers = [];
  for (const name of names) {
    const header = new Header(include, name);
    for (const line of header.lines) {
      const included = line.match(/^#include <(weft\/.*?)>/);
      if (included) names.add(included[1]);
    }
    headers.push(header);
  }
  return headers;
}

/** Offsets count bytes, as Clang's do, and lines count from 1. */
export class Header {
  #bytes;
  /** @type {Map<number, Comment>} By last line. Names that share a comment get the same object. */
  #leading = new Map();
  /** @type {Map<number, Comment>} */
  #trailing = new Map();

  /**
   * @param {string} include
   * @param {string} name
   */
  constructor(include, name) {
    this.name = name;
    this.#bytes = readFileSync(path.join(include, name));
    this.lines = this.#bytes.toString().split("\n");

    let block = [];
    for (const [index, line] of [...this.lines, ""].entries()) {
      const leading = line.match(/^ *\/\/\/(?: (.*))?$/);
      if (leading) {
        block.push(leading[1] ?? "");
        continue;
      }
      if (block.length > 0) this.#leading.set(index, parseComment(block, index - block.length + 1));
      block = [];
      const trailing = line.match(/\/\/\/< (.*)/);
      if (trailing) this.#trailing.set(index + 1, parseComment([trailing[1]], index + 1));
    }
  }

  /**
   * @param {number} start
   * @param {number} [end]
   */
  text(start, end) {
    return this.#bytes.subarray(start, end).toString();
  }

  /** @param {number} offset */
  lineAt(offset) {
    return this.text(0, offset).split("\n").length;
  }

  /**
   * The `///` comment above what starts at `offset`, unless something else starts that line.
   * @param {number} offset
   */
  commentAbove(offset) {
    const before = this.text(this.#bytes.lastIndexOf("\n", offset) + 1, offset);
    const startsLine = /^ *(\[\[.*\]\] )?$/.test(before);
    return startsLine ? this.#leading.get(this.lineAt(offset) - 1) : undefined;
  }

  /**
   * The `///<` comment on the line of `offset`.
   * @param {number} offset
   */
  commentAfter(offset) {
    return this.#trailing.get(this.lineAt(offset));
  }

  examples() {
    return [...this.#leading.values()].flatMap((comment) => comment.examples);
  }
}

/**
 * @param {string[]} lines  without their slashes
 * @param {number} firstLine
 * @returns {Comment}
 */
function parseComment(lines, firstLine) {
  /** @type {Comment} */
  const comment = { paragraphs: [], examples: [] };
  let line = firstLine;
  for (const block of lines.join("\n").split("\n\n")) {
    if (block.startsWith("    ")) {
      comment.examples.push({ code: block.replace(/^ {4}/gm, ""), line });
    } else {
      comment.paragraphs.push(block.replaceAll("\n", " "));
    }
    line += block.split("\n").length + 1;
  }
  return comment;
}
