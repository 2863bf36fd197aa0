import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

const root = path.join(import.meta.dirname, "../..");
const read = (file) => readFileSync(path.join(root, file), "utf8");
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

test("docs/errors.md lists exactly the diagnostics that the library gives", () => {
  const modules =
    "{base,reactive,view,services,widgets,web,document,layout,text,render,screen,system,desktop,spec,drivers,app}";
  const given = globSync(`{src,include/weft}/${modules}/**/*.{cpp,hpp,js}`, { cwd: root })
    .filter((file) => !file.includes("/conformance/"))
    .flatMap((file) => namesIn(read(file).replace(/^ *\/\/.*/gm, ""), /"([a-z]+(?:-[a-z]+)*): /g))
    .filter((name) => name !== "weft" && name !== "display");
  const listed = namesIn(read("docs/errors.md"), /^\| `([a-z-]+)` \|/gm);
  assert.deepEqual(listed.sort(), [...new Set(given)].sort());
});
