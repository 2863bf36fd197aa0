// Declarations as the source has them, less what a caller never writes.

import { endOf } from "./syntax_tree.mjs";

/** @import { Header } from "./headers.mjs" */
/** @import { Node } from "./syntax_tree.mjs" */

const width = 100;
const longestInitialiser = 60;

/** @param {string} code */
function oneLine(code) {
  return code
    .replace(/\/\/.*/g, "")
    .replace(/\/\*(\w+)\*\//g, "$1")
    .replace(/\[\[maybe_unused\]\] |^inline /gm, "")
    .replace(/\s+/g, " ")
    .replaceAll("( ", "(")
    .trim();
}

/**
 * Where `code` first matches `stop` outside parentheses.
 * @param {string} code
 * @param {RegExp} stop
 */
function outsideParentheses(code, stop) {
  let depth = 0;
  for (const found of code.matchAll(new RegExp(`[()]|${stop.source}`, "g"))) {
    if (found[0] === "(") depth += 1;
    else if (found[0] === ")") depth -= 1;
    else if (depth === 0) return found.index;
  }
  return code.length;
}

/**
 * A function, class, enum, alias or concept, without its body or `Site` parameter. What comes before
 * `declared`, such as `template <class T>`, has a line of its own.
 * @param {Header} header
 * @param {Node} whole
 * @param {Node} declared  `whole`, or what it is a template of
 */
export function signature(header, whole, declared) {
  const start = whole.kind === "ConceptDecl" ? whole.range.begin : declared.range.begin;
  const rest = header.text(declared.loc.offset);
  const isFunction = /Function|Method|Constructor|Conversion/.test(declared.kind);
  const end = outsideParentheses(rest, isFunction ? /[{;]|\s:\s/ : /[{;]/);
  const head = oneLine(header.text(whole.range.begin.offset ?? start.offset, start.offset));
  const text = oneLine(header.text(start.offset, declared.loc.offset) + rest.slice(0, end))
    .replace(/(, )?Site \w+ = Site::current\(\)/, "")
    .replace(/^(enum .*) : .*/, "$1");
  // Clang counts an attribute as part of the head.
  return head ? `${head}\n${text}`.replace(/ (\[\[\w+\]\])\n/, "\n$1 ") : text;
}

/**
 * A constant or data member, with its initialiser if that is short.
 * @param {Header} header
 * @param {Node} variable
 * @param {Node} first  the first that its declaration declares, as `x` in `double x, y`
 */
export function variableSignature(header, variable, first) {
  const type = header.text(first.range.begin.offset, first.loc.offset);
  const rest = oneLine(header.text(endOf(variable.loc), endOf(variable.range.end)));
  const shown = rest.length <= longestInitialiser ? rest : (rest.match(/^\[\]/)?.[0] ?? "");
  return oneLine(`${type}${variable.name}${shown.replace(/^=/, " =")}`);
}

/**
 * Breaks the lines that are too long for a page between their parameters.
 * @param {string} text
 */
export function wrapped(text) {
  return text.replace(new RegExp(`^(?=.{${width + 1}})(.{1,${width - 1}},) `, "gm"), "$1\n    ");
}
