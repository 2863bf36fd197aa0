// Reads constants out of the C++ headers, to hold the executor's to them.

import { readFileSync } from "node:fs";

/** A public header's text, without its comments. */
export function readHeader(name) {
  const url = new URL(`../../include/weft/${name}`, import.meta.url);
  return readFileSync(url, "utf8").replace(/\/\/.*/g, "");
}

/** An enum's values, by name. */
export function readEnum(header, name) {
  const [, body] = new RegExp(`enum (?:class )?${name} :[^{]*{([^}]*)}`).exec(header);
  const members = [...body.matchAll(/(\w+)(?: = (\d+))?/g)];
  return Object.fromEntries(members.map(([, member, value], index) => [member, +(value ?? index)]));
}
