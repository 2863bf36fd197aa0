// Writes the code in the docs out as files, so that the tests can compile and run it.
//
//   node extract.mjs OUTPUT_FOLDER README PAGE...
//
// The README holds a whole app and its spec. The C++ of the other pages becomes one file, with a
// namespace for each page, and one for each example in the comments of the public headers.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "../../tools/project_files.mjs";
import { reachedHeaders } from "../../tools/reference/headers.mjs";

const [output, readme, ...pages] = process.argv.slice(2);

function blocks(page, language) {
  const text = readFileSync(page, "utf8");
  return [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(
    (match) => ({
      code: match[1],
      line: text.slice(0, match.index).split("\n").length + 1,
    }),
  );
}

const source = (page) =>
  blocks(page, "cpp")
    .map(({ code, line }) => `#line ${line} ${JSON.stringify(page)}\n${code}`)
    .join("");

/** An example is definitions, or else the statements or the expression that a function could hold. */
function headerExample(code, place) {
  if (/^(struct \w+|[\w:<>]+ \w+\(.*\)) \{/.test(code)) return `${place}\n${code}\n`;
  const [result, end] = code.includes("co_await") ? ["Async<>", ""] : ["View", "return {};"];
  return `inline ${result} example() {\n${place}\n${code}\n;${end}\n}\n`;
}

function headerExamples() {
  const include = path.join(root, "include");
  const examples = reachedHeaders(include).flatMap((header) => {
    const file = JSON.stringify(path.join(include, header.name));
    return header.examples().map(({ code, line }) => headerExample(code, `#line ${line} ${file}`));
  });
  return (
    `#include ${JSON.stringify(path.join(import.meta.dirname, "example_names.hpp"))}\n` +
    examples.map((code, index) => `namespace examples::n${index} {\n${code}}\n`).join("")
  );
}

function writeSpecs(folder, from) {
  rmSync(path.join(output, folder), { recursive: true, force: true });
  mkdirSync(path.join(output, folder), { recursive: true });
  for (const page of from) {
    for (const { code, line } of blocks(page, "scheme")) {
      writeFileSync(path.join(output, folder, `${path.parse(page).name}-${line}.scm`), code);
    }
  }
}

writeFileSync(path.join(output, "readme.cpp"), source(readme));
writeSpecs("readme-specs", [readme]);
writeFileSync(
  path.join(output, "pages.cpp"),
  "#include <cstdio>\n#include <weft/weft.hpp>\nusing namespace weft;\n" +
    pages.map((page, index) => `namespace page_${index} {\n${source(page)}}\n`).join("") +
    headerExamples(),
);
writeSpecs("page-specs", pages);
