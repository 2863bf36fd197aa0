// Writes the code in the docs out as files, so that the tests can compile and run it.
//
//   node extract.mjs OUTPUT_FOLDER README PAGE...
//
// The README holds a whole app and its spec. The C++ of the other pages becomes one file, with a
// namespace for each page.

import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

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
    pages.map((page, index) => `namespace page_${index} {\n${source(page)}}\n`).join(""),
);
writeSpecs("page-specs", pages);
