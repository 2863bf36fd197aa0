// Follows docs/tutorial.md as far as its bundle, on a machine with no Wasm tools or browser.

import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { Folder, NATIVE_TOOLS, repository, which } from "./folder.mjs";

const page = readFileSync(`${repository}/docs/tutorial.md`, "utf8");
const blocks = (language) =>
  page.match(new RegExp(`(?<=^\`\`\`${language}\n).*?(?=^\`\`\`$)`, "gms"));

/** Each line that the page shows was printed, but for those of the web host. */
function assertShown(quoted, printed) {
  for (const line of quoted.split("\n").filter((each) => !/\/web\/|^\d|\.\.\./.test(each))) {
    assert.ok(printed.includes(line), `${line}\nis not in\n${printed}`);
  }
}

function applyDiff(folder, file, diff) {
  const side = (other) => diff.replace(other, "").replace(/^./gm, "");
  const [before, after] = [side(/^\+.*\n/gm), side(/^-.*\n/gm)];
  assert.ok(folder.read(file).includes(before), before);
  folder.write(file, folder.read(file).replace(before, after));
}

test("the tutorial", (t) => {
  const [packs, remembers] = blocks("scheme");
  const [failure, success, forgetting] = blocks("text");
  const [persisting, naming] = blocks("diff");
  const folder = new Folder(t);
  const bin = folder.keepOnly(...NATIVE_TOOLS);

  folder.weft(0, "new", "packing");
  folder.here = "packing";
  const first = folder.weft(0, "test");
  assert.match(first, /SKIP packing\/web\/greeting +needs chromium\n2 passed, 0 failed, 1 skipped/);
  folder.write(`${bin}/chromium`, `#!/bin/sh\nexec ${which("false")}`);
  assert.match(folder.weft(0, "test"), /SKIP packing\/web\/greeting +needs clang\+\+-22; see weft/);

  rmSync(folder.path("specs/greeting.scm"));
  folder.write("specs/packs.scm", packs);
  assertShown(failure, folder.weft(1, "test", "headless"));

  folder.write("main.cpp", blocks("cpp")[0]);
  assertShown(success, folder.weft(0, "test"));

  folder.write("specs/remembers.scm", remembers);
  assertShown(forgetting, folder.weft(1, "test", "headless"));
  applyDiff(folder, "main.cpp", persisting);
  applyDiff(folder, "CMakeLists.txt", naming);
  assert.match(folder.weft(0, "test"), /^4 passed, 0 failed, 2 skipped$/m);

  // The program that passed is still there, and must not pass again.
  folder.write("main.cpp", "int main() { nope; }");
  assert.match(folder.weft(2, "test"), /main\.cpp:1:14: error: .*could not be prepared[^\n]*\n$/s);
});
