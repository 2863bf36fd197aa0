// What becomes of a site's files, and of the folder that they go to.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { emptyModule, project, readFiles, writeFiles } from "./project.mjs";

const plainSite = {
  "index.html": '<link href="page.css"><script type="module" src="main.js"></script>',
  "page.css": "body { margin: 0 }",
  "main.js": 'import "./weft.js"; new URL("app.wasm", import.meta.url)',
  "weft.js": "export {}",
  "app.wasm": emptyModule,
};
const otherModule = Buffer.concat([emptyModule, Buffer.from([0, 2, 1, 97])]);

const masked = (text) => String(text).replace(/\.[0-9a-f]{12}\./g, ".HASH.");

/** Bundles, and gives the site but for its compressed copies. */
function siteOf(app, args) {
  app.bundle(args);
  const files = Object.entries(readFiles(path.join(app.dist, "site")));
  return Object.fromEntries(files.filter(([name]) => !/\.(br|gz)$/.test(name)));
}

/** Checks a site in which «before|after» marks each change, and a name's `*` its hash. */
function assertRewrites(marked, args) {
  const side = (hash, choice) =>
    Object.fromEntries(
      Object.entries(marked).map(([name, text]) => [
        name.replace("*", hash),
        String(text).replace(/«(.*?)\|(.*?)»/g, choice),
      ]),
    );
  const site = siteOf(project({ site: side("", "$1") }), args);
  assert.deepEqual(
    Object.fromEntries(Object.entries(site).map((entry) => entry.map(masked))),
    side(".HASH", "$2"),
  );
  const hashes = new Set(Object.keys(site).map((name) => path.basename(name)));
  for (const [name] of Object.values(site)
    .join()
    .matchAll(/\w+\.[0-9a-f]{12}\.\w+/g)) {
    assert.ok(hashes.has(name), name);
  }
}

test("each way to name a file follows its new name, and other text is left alone", () => {
  assertRewrites({
    "index.html": `
      <title>"main.js", don't</title><p>main.js
      <LINK HREF = '«/|./»css/a«|.HASH».css?v=1'><script src=main«|.HASH».js></script>
      <script type="importmap">{"imports": {"b": "./lib/b«|.HASH».js"}}</script> "main.js"
      <style>@import "css/b«|.HASH».css";</style>
      <script src="https://example.org/main.js"></script><script src="//example.org/main.js"></script>
      <script src="/elsewhere/main.js"></script><a href="view?file=main.js">
      <img src="«/|./»my%20photo.png"><a href="docs/about.html">`,
    "docs/about.html": '<link href="«/|../»css/a«|.HASH».css">',
    "css/a*.css": "@import url( b«|.HASH».css ); a { background: url(«/|../»my%20photo.png) }",
    "css/b*.css": "",
    "main*.js": `
      import "./lib/a«|.HASH».js"; fetch(\`\${folder}/app«|.HASH».wasm\`); fetch("data.json");
      load(folder + '/app«|.HASH».wasm'); alert("see lib/a.js"); import("./missing.js")`,
    "lib/a*.js": 'import "./b«|.HASH».js"; new Worker("worker«|.HASH».js")',
    "lib/b*.js": 'import "../lib/a«|.HASH».js"',
    "worker*.js": "",
    "app*.wasm": emptyModule,
    "unnamed.js": '"unnamed.js"',
    "my photo.png": "",
    "data.json": '"main.js"',
    "assets-0123/a.css": '@import "b.css";',
    "assets-0123/b.css": "",
  });
});

test("--base makes a page's URLs absolute, or moves those that are", () => {
  const others = { "main*.js": 'import "./weft«|.HASH».js"', "weft*.js": "", "assets-1/i.svg": "" };
  const page = (old) =>
    `<link href="«${old}|/shop/»assets-1/i.svg"><script src="«${old}|/shop/»main«|.HASH».js">`;
  for (const old of ["", "./", "/", "/old/place/"]) {
    assertRewrites({ "index.html": page(old), ...others }, ["--base", "/shop/"]);
  }
  assertRewrites({ "index.html": page("/shop/"), ...others });
  for (const base of ["shop/", "/shop", "//example.org/", '/"/']) {
    project({ site: plainSite }).refuses(2, /starts and ends with a slash/, ["--base", base]);
  }
});

test("a name changes just when the file does, or one that it leads to", () => {
  const app = project({
    site: {
      ...plainSite,
      "weft.js": 'import("./ring.js")',
      "ring.js": 'import "./weft.js"',
      "page.css": "a { background: url(dot.png) }",
      "dot.png": "1",
    },
  });
  let before = siteOf(app);
  for (const [edit, renamed] of [
    [{}, []],
    [{ "app.wasm": otherModule }, ["app", "main"]],
    [{ "ring.js": 'import "./weft.js";' }, ["main", "ring", "weft"]],
    [{ "dot.png": "2" }, ["page"]],
  ]) {
    writeFiles(app.builtSite, edit);
    const after = siteOf(app);
    const added = Object.keys(after).filter((name) => !(name in before));
    assert.deepEqual(
      added.map((name) => name.split(".")[0]),
      renamed,
    );
    assert.equal(Object.keys(after).length, Object.keys(before).length);
    before = after;
  }
});

test("compressed copies hold the same bytes, and the sizes are printed", () => {
  const app = project({ site: { ...plainSite, "assets-1/a.png": "x".repeat(5000) } });
  const { stdout } = app.bundle();
  const site = readFiles(path.join(app.dist, "site"));
  const originals = Object.keys(site).filter((name) => !/\.(br|gz)$/.test(name));
  for (const name of originals.filter((name) => !name.endsWith(".png"))) {
    assert.deepEqual(brotliDecompressSync(site[`${name}.br`]), site[name]);
    assert.deepEqual(gunzipSync(site[`${name}.gz`]), site[name]);
  }
  assert.equal(Object.keys(site).length, 5 * 3 + 1);
  function total(suffix) {
    const sizes = originals.map((name) => (site[name + suffix] ?? site[name]).length);
    return (sizes.reduce((a, b) => a + b) / 1024).toFixed(1);
  }
  assert.equal(
    stdout,
    `dist/site/  6 files, ${total("")} KB; ${total(".gz")} KB with gzip, ${total(".br")} KB with brotli\n`,
  );
});

/** A module of one function with no parameters or results. */
const moduleOf = (...code) =>
  Buffer.from([
    ...emptyModule,
    1,
    4,
    1,
    0x60,
    0,
    0,
    3,
    2,
    1,
    0,
    10,
    code.length + 4,
    1,
    code.length + 2,
    0,
    ...code,
    0x0b,
  ]);

test("a failure leaves the last bundle whole", () => {
  const app = project({ site: plainSite });
  app.bundle();
  const whole = readFiles(app.dist);
  const addsFloatsAsIntegers = moduleOf(0x43, 0, 0, 0, 0, 0x43, 0, 0, 0, 0, 0x6a, 0x1a);
  for (const bytes of [addsFloatsAsIntegers, moduleOf(1).subarray(0, -2), "(module)", ""]) {
    writeFiles(app.builtSite, { "lib/extra.wasm": bytes });
    app.refuses(1, /invalid-module: .*lib\/extra\.wasm/);
  }
  fs.rmSync(path.join(app.builtSite, "lib"), { recursive: true });
  app.refuses(2, /development-build: the preset 'dev'/, ["--preset", "dev"]);
  app.refuses(2, /shop does not have the host desktop/, ["--desktop"]);
  app.refuses(2, /there is no app till/, ["till"]);
  writeFiles(app.folder, { "broken-site": "" });
  app.refuses(1, /shop could not be built/);
  assert.deepEqual(readFiles(app.dist), whole);
});

test("only the full profile, or a module from elsewhere, may handle exceptions", () => {
  const site = { ...plainSite, "app.wasm": moduleOf(0x06, 0x40, 0x19, 0x0b) };
  project({ site }).refuses(1, /invalid-module/);
  project({ site: { ...plainSite, "assets-1/codec.wasm": site["app.wasm"] } }).bundle();
  // Nothing is compiled, so it is enough that Emscripten seems to be there.
  const files = { "em++": "#!/bin/sh", "emscripten-version.txt": "4.0.9" };
  const app = project({ site, profile: "full", files });
  fs.chmodSync(path.join(app.folder, "em++"), 0o755);
  assert.match(app.bundle([], { PATH: `${app.folder}:${process.env.PATH}` }).stdout, / 5 files/);
});

test("a bundle removes its own stale files, and touches no others", () => {
  const mine = {
    "site/CNAME": "mine",
    "site/app.0123456789ab.wasm": "mine",
    "site/index.html": "mine",
  };
  const app = project({ site: { ...plainSite, "assets-1/a/b.txt": "" }, files: mine });
  const site = path.join(app.folder, "site");
  app.refuses(2, /not-ours: \.\/site\/index\.html/, ["--out", "."]);
  assert.deepEqual(Object.values(readFiles(site)).map(String), ["mine", "mine", "mine"]);

  fs.rmSync(path.join(site, "index.html"));
  app.bundle(["--out", "."]);
  fs.renameSync(path.join(app.builtSite, "assets-1"), path.join(app.builtSite, "assets-2"));
  writeFiles(app.builtSite, { "app.wasm": otherModule });
  fs.appendFileSync(path.join(app.folder, ".weft-bundle"), "site/../apps.toml\n");
  app.bundle(["--out", "."]);
  app.bundle();

  const clean = path.join(app.dist, "site");
  writeFiles(clean, { CNAME: "mine", "app.0123456789ab.wasm": "mine" });
  assert.deepEqual(readFiles(site), readFiles(clean));
  assert.deepEqual(fs.readdirSync(site), fs.readdirSync(clean));
  assert.deepEqual(fs.readdirSync(app.dist), [".weft-bundle", "site"]);
});
