// Joins C++ sources into one text, so that a tool reads their headers only once.
//
// A file of #include lines would not do: some of Clang's warnings and checks look only at the file
// that was named to it.

import { existsSync, readFileSync } from "node:fs";
import path from "node:path";

/** After any macro's directive, readability-duplicate-include forgets what has been included. */
const separator = "#undef WEFT_JOINED_SOURCE";

/**
 * @param {string[]} files Absolute paths.
 * @returns {{ text: string, origins: string[] }} `origins` has the FILE:LINE of each line of `text`.
 */
export function joinSources(files) {
  const lines = files.flatMap((file) =>
    [...readFileSync(file, "utf8").split("\n"), separator].map((line, index) => ({
      text: anchorInclude(line, path.dirname(file)),
      origin: `${file}:${index + 1}`,
    })),
  );
  return {
    text: lines.map(({ text }) => `${text}\n`).join(""),
    origins: lines.map(({ origin }) => origin),
  };
}

/**
 * Keeps an #include of a neighbouring file working outside `folder`.
 * @param {string} line
 * @param {string} folder
 */
function anchorInclude(line, folder) {
  return line.replace(/(?<=^#include ")[^"]+/, (name) => {
    const neighbour = path.join(folder, name);
    return existsSync(neighbour) ? neighbour : name;
  });
}
