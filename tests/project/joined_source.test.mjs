import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { joinSources } from "../../tools/joined_source.mjs";

test("joined sources keep their neighbours, and each line knows its origin", (t) => {
  const folder = mkdtempSync(path.join(tmpdir(), "weft-join-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [first, second, header] = ["a.cpp", "b.cpp", "a.hpp"].map((name) =>
    path.join(folder, name),
  );
  writeFileSync(header, "");
  writeFileSync(first, '#include "a.hpp"\n#include "elsewhere.hpp"\nint a;');
  writeFileSync(second, "\nint b;\n");

  const { text, origins } = joinSources([first, second]);
  const originOf = (line) => origins[text.split("\n").indexOf(line)];
  assert.equal(originOf(`#include "${header}"`), `${first}:1`);
  assert.equal(originOf('#include "elsewhere.hpp"'), `${first}:2`);
  assert.equal(originOf("int a;"), `${first}:3`);
  assert.equal(originOf("int b;"), `${second}:2`);
});
