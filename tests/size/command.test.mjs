import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { webBuild, weft } from "../builds.mjs";

const folder = fs.mkdtempSync(path.join(tmpdir(), "weft sizé-"));
after(() => fs.rmSync(folder, { recursive: true }));

const counter = path.join(webBuild, "counter");
const costly = path.join(webBuild, "costly");
const counterModule = fs.readFileSync(path.join(counter, "app.wasm"));
const emptyModule = counterModule.subarray(0, 8);

const sizeIn = (cwd, ...args) => spawnSync(weft, ["size", ...args], { cwd, encoding: "utf8" });
const size = (...args) => sizeIn(folder, ...args);
const tool = (name, ...args) => execFileSync(name, args, { cwd: folder, encoding: "utf8" });
const sum = (rows, key) => rows.reduce((total, row) => total + row[key], 0);
const named = (rows, name) => rows.find((row) => row.name === name);

function write(files) {
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
}

function measure(what, report = "report.json") {
  const run = size(what, "--json", report);
  assert.equal(run.status, 0, run.stderr);
  const [subject] = JSON.parse(fs.readFileSync(path.join(folder, report), "utf8")).subjects;
  return { ...subject, text: run.stdout };
}

function assertAddsUp(file) {
  assert.equal(sum(file.sections, "bytes"), file.bytes);
  assert.equal(sum(file.owners, "bytes"), file.bytes);
  assert.equal(sum(file.owners, "download"), file.download);
  assert.equal(sum(file.symbols, "bytes") + named(file.owners, "unnamed").bytes, file.bytes);
}

function assertRefused(run, message) {
  assert.equal(run.status, 2, run.stdout + run.stderr);
  assert.match(run.stderr, message);
}

const plain = measure(counter, "counter.json");

test("a site's files weigh what they do after Node's brotli", () => {
  assert.deepEqual(plain.files.map(({ name }) => name).sort(), fs.readdirSync(counter).sort());
  for (const { name, bytes, download } of plain.files) {
    const contents = fs.readFileSync(path.join(counter, name));
    assert.equal(bytes, contents.length);
    // Two releases of brotli may differ a little.
    assert.ok(Math.abs(download - brotliCompressSync(contents).length) <= bytes / 500, name);
  }
  assert.equal(plain.download, sum(plain.files, "download"));
  assertAddsUp(named(plain.files, "app.wasm"));
  assert.doesNotMatch(plain.text, /std::format/);
});

test("the cost of std::format is in the first lines, and near the true one", () => {
  const { text, files, download } = measure(costly, "costly.json");
  const module = named(files, "app.wasm");
  assertAddsUp(module);
  const [, estimate] = /^.*\nAbout ([\d.]+) KB of that is std::format/.exec(text);
  const share = (estimate * 1024) / (download - plain.download);
  assert.ok(share > 0.7 && share < 1.1, `${share} of the growth`);
  assert.equal(module.symbols[0].owner, "std::to_chars");
  assert.ok(named(module.owners, "the app").bytes > 0);

  const { stdout } = size("--compare", "counter.json", "costly.json");
  assert.match(stdout, /^costly, web: [\d.]+ KB to download, [\d.]+ KB more\n/);
  assert.match(stdout, /owner\n +\+[\d,]+ +0 +[\d,]+ {2}std::to_chars\n/);
});

test("a module's own names give its functions the sizes that llvm-nm does", () => {
  const linked = path.join(webBuild, "bin/counter.wasm");
  const [module] = measure(linked).files;
  assertAddsUp(module);
  const listing = tool("llvm-nm-22", "--print-size", "--defined-only", linked);
  const sizes = [...listing.matchAll(/^\w+ (\w+) [Tt] /gm)].map(([, hex]) => parseInt(hex, 16));
  assert.ok(sizes.length > 50);
  assert.equal(
    sum(module.symbols, "bytes"),
    sizes.reduce((a, b) => a + b),
  );
});

test("names that were written for another module are not used", () => {
  write({ "stale/app.wasm": counterModule, "stale.symbols": "0:one()\n1:two()\n" });
  const { files, text } = measure("stale");
  assert.deepEqual(files[0].owners, []);
  assert.match(text, /It has no names/);
});

test("a bundled site's twins are not counted, and its hashes are not compared", () => {
  const site = (name, hash, script) =>
    write({
      [`${name}/app.${hash}.wasm`]: emptyModule,
      [`${name}/main.${hash}.js`]: script,
      [`${name}/main.${hash}.js.br`]: brotliCompressSync(script),
      [`${name}/main.${hash}.js.gz`]: gzipSync(script),
      [`${name}/assets-${hash}/photo.png`]: "p".repeat(500),
      [`${name}/assets-${hash}/table.gz`]: "t".repeat(40),
    });
  site("old", "0123456789ab", "let a;".repeat(100));
  site("new", "ba9876543210", "let a;".repeat(50));
  const { files, bytes } = measure("old", "old.json");
  assert.equal(files.length, 4);
  assert.equal(bytes, 8 + 600 + 500 + 40);
  assert.equal(named(files, "assets-0123456789ab/photo.png").download, 500);

  const { stdout } = size("--compare", "old.json", "new");
  assert.match(stdout, /file, raw\n +-300 +600 +300 {2}main\.js\n$/);
});

test("a program is measured stripped, with its assets", () => {
  write({
    "shop.cpp": `extern const char prices[5000] = {1};
      namespace weft::ui { int button(int n) { return prices[n]; } }
      int main(int n, char**) { return weft::ui::button(n); }`,
    "shop.assets/logo.svg": "<svg/>",
  });
  tool("c++", "-g", "shop.cpp", "-o", "shop");
  tool("strip", "shop", "-o", "bare");
  const { host, bytes, files } = measure("shop");
  assert.equal(host, "desktop");
  assert.equal(bytes, fs.statSync(path.join(folder, "bare")).size + 6);
  assertAddsUp(files[0]);
  assert.deepEqual(files[0].symbols[0], {
    name: "prices",
    owner: "the app",
    bytes: 5000,
    count: 1,
  });
  assert.equal(named(files[0].symbols, "weft::ui::button").owner, "Weft widgets");
  assert.match(measure("bare").text, /It has no names/);

  write({ cut: fs.readFileSync(path.join(folder, "shop")).subarray(0, 3000) });
  assertRefused(size("cut"), /cut: it is cut short or damaged/);
});

test("a budget is met to the byte, and missing it says by how much", () => {
  const check = (table) => {
    write({ "budgets.toml": `[size.counter]\n${table}\n` });
    return size("counter.json", "--config", "budgets.toml");
  };
  assert.equal(check(`web = "${plain.download} B"\ndesktop = "0 MB"`).status, 0);
  const over = check(`web = "0.5 MB"\nweb-code = "${plain.code_download - 1}B"`);
  assert.equal(over.status, 1);
  assert.match(over.stdout, /under its web budget: [\d,]+ of 524,288 bytes\n/);
  assert.match(over.stdout, /counter is 1 byte over its web-code budget/);

  for (const limit of ["24", "KB", "-1 KB", "24 kb", "1e99 MB"]) {
    assertRefused(check(`web = "${limit}"`), /budgets.toml:2: web must be a size/);
  }
  assertRefused(check('wbe = "1 KB"'), /:2: unknown key wbe; did you mean web\?/);
  assertRefused(check('desktop = "1 KB"'), /no \[size.counter\] with a budget for the web/);
});

test("a report shows what was measured, and differs in nothing from itself", () => {
  assert.equal(size("counter.json").stdout, plain.text);
  assert.match(size("--compare", "counter.json", counter).stdout, /^counter, web: .*as before\n$/);
});

test("the report in the docs can be read, and is written back the same", () => {
  const page = fs.readFileSync(path.join(import.meta.dirname, "../../docs/size.md"), "utf8");
  const [, stored] = /```json\n(.*?)```/s.exec(page);
  write({ "stored.json": stored });
  assert.deepEqual(JSON.parse(size("stored.json", "--json", "-").stdout), JSON.parse(stored));
});

test("bad input is refused, with its cause and place", () => {
  const report = fs.readFileSync(path.join(folder, "counter.json"), "utf8");
  const inputs = [
    ["cut.wasm", counterModule.subarray(0, 9000), /cut.wasm: at byte \d+, the module is cut short/],
    ["empty.wasm", "", /empty.wasm: it is not a Wasm module/],
    ["notes.txt", "hello", /notes.txt: it is not a site's folder, a Wasm module or a program/],
    ["cut.json", report.slice(0, 500), /cut.json: it is cut short or not JSON: .*line \d+/],
    ["deep.json", "[".repeat(1e5) + "]".repeat(1e5), /deep.json: it is not a report/],
    ["later.json", report.replace('"version": 1', '"version": 2'), /its version is 2/],
    ["host.json", report.replace('"web"', '"tv"'), /subjects\[0\].host must be web or desktop/],
    [
      "minus.json",
      report.replaceAll('"bytes": ', '"bytes": -'),
      /files\[0\].bytes must be a whole/,
    ],
  ];
  for (const [name, contents, message] of inputs) {
    write({ [name]: contents });
    assertRefused(size(name), message);
  }
  write({ "pages/index.html": "" });
  assertRefused(size("pages/"), /it has no .wasm file/);
  assertRefused(size("nowhere"), /nowhere: there is no such file or folder/);
  assertRefused(size("--compare", "nowhere.json", counter), /nowhere.json: cannot read it/);
});

test("in a project it builds the app, and checks the project's budgets", () => {
  const app = (name) => `[[app]]\nname = "${name}"\nhosts = ["web"]\nprofile = "small"
    site = "@CMAKE_BINARY_DIR@/sites/${name}"\nprogram = "none"
    ${["title", "version", "description", "icon", "base_path"].map((key) => `${key} = ""`).join("\n")}\n`;
  write({
    "project/CMakePresets.json": JSON.stringify({
      version: 8,
      configurePresets: [{ name: "release", generator: "Ninja" }],
    }),
    "project/CMakeLists.txt": `cmake_minimum_required(VERSION 4.0)
      project(shop NONE)
      configure_file(apps.toml weft-apps.toml)
      add_custom_target(shop.site
        COMMAND \${CMAKE_COMMAND} -E copy_directory \${CMAKE_SOURCE_DIR}/made sites/shop)
      add_custom_target(broken.site COMMAND \${CMAKE_COMMAND} -E false)\n`,
    "project/apps.toml": app("shop") + app("broken"),
    "project/made/app.wasm": emptyModule,
    "project/shop/main.cpp": "",
    "project/weft.toml": '[size.shop]\nweb = "5 B"\n',
  });
  const inProject = (...args) => sizeIn(path.join(folder, "project"), ...args);
  const run = inProject("shop");
  assert.equal(run.status, 1, run.stderr);
  assert.match(run.stdout, /^shop, web: .*\nshop is \d+ bytes over its web budget/s);

  const broken = inProject("broken");
  assert.equal(broken.status, 1);
  assert.match(broken.stderr, /the build failed, so nothing was measured/);
  assertRefused(inProject(), /name one of the apps: shop broken/);
  assertRefused(inProject("shop", "--desktop"), /shop does not have the host desktop/);
  write({ "project/weft.toml": '[size.shpo]\nweb = "5 B"\n' });
  assertRefused(inProject("shop"), /weft.toml:1: there is no app shpo; did you mean shop\?/);
});
