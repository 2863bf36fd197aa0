import assert from "node:assert/strict";
import { test } from "node:test";
import { forbiddenIncludes } from "./modules.mjs";
import { readSources } from "./read_sources.mjs";

test("every module includes only the modules that it may use", () => {
  assert.deepEqual(forbiddenIncludes(readSources(/^(src|include)\/.*\.[ch]pp$/)), []);
});

function check(file, text) {
  const headers = ["base/error", "reactive", "view/host", "ui"].map((h) => `include/weft/${h}.hpp`);
  const empty = [...headers, "src/view/node.hpp"].map((header) => [header, ""]);
  return forbiddenIncludes(new Map([...empty, [file, text]]));
}

test("base, indirect uses and other libraries are allowed", () => {
  const text = "#include <vector>\n#include <weft/base/error.hpp>\n#include <weft/reactive.hpp>";
  assert.deepEqual(check("src/document/focus.cpp", text), []);
});

test("a forbidden include is found however it is spelled", () => {
  for (const name of ["<weft/view/host.hpp>", '"../view/node.hpp"', '"view/node.hpp"']) {
    assert.deepEqual(check("src/reactive/graph.cpp", `#include ${name}`), [
      `src/reactive/graph.cpp includes ${name.slice(1, -1)}, but reactive may not use view`,
    ]);
  }
  assert.match(
    check("include/weft/html.hpp", "#include <weft/ui.hpp>")[0],
    /view may not use widgets/,
  );
});

test("a folder that the table lacks is refused", () => {
  assert.deepEqual(check("src/misc/a.cpp", ""), ["src/misc/a.cpp is in no module"]);
});
