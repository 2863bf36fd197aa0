// Clang's reading of the headers.

import { execFileSync } from "node:child_process";
import { entryHeaders } from "./headers.mjs";

/**
 * @typedef {{ offset: number, tokLen: number, file?: string }} Place
 *
 * @typedef {object} Node  what is used of a node of `-ast-dump=json`
 * @property {string} id
 * @property {string} kind
 * @property {string} name
 * @property {Place} loc  of its name
 * @property {{ begin: Place, end: Place }} range  its first and last tokens
 * @property {Node[]} [inner]
 * @property {{ qualType: string }} [type]
 * @property {boolean} [isImplicit]
 * @property {boolean} [explicitlyDeleted]
 * @property {string} [explicitlyDefaulted]
 * @property {boolean} [completeDefinition]
 * @property {string} [tagUsed]
 * @property {string} [access]
 * @property {{ access: string, type: { qualType: string } }[]} [bases]
 * @property {string} [parentDeclContextId]  set where it is defined outside its class
 */

/**
 * Each `namespace weft` block that an app can reach, in a development build.
 * @param {string} include
 * @returns {Node[]}
 */
export function weftNamespaces(include) {
  const dump = ["-ast-dump=json", "-ast-dump-filter=weft"].flatMap((flag) => ["-Xclang", flag]);
  const flags = ["-std=c++23", "-fsyntax-only", "-DWEFT_DEVELOPMENT=1", `-I${include}`, ...dump];
  const json = execFileSync("clang++-22", [...flags, "-xc++", "-"], {
    input: entryHeaders(include)
      .map((header) => `#include <${header}>\n`)
      .join(""),
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // The dump is a series of objects, and only theirs are the braces that start a line.
  return json
    .split(/^(?=\{)/m)
    .map((object) => JSON.parse(object))
    .filter((node) => node.kind === "NamespaceDecl" && node.name === "weft");
}

/** @param {Place} token */
export const endOf = (token) => token.offset + token.tokLen;
