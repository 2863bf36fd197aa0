// What a build does with ASSETS and ICON, in a project whose app needs none of Weft's libraries.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";

const weft = path.resolve(import.meta.dirname, "../..");
const top = fs.mkdtempSync(path.join(tmpdir(), "weft é [1] "));
after(() => fs.rmSync(top, { recursive: true }));
const at = (...parts) => path.join(top, ...parts);

function write(name, content = name) {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), content);
}

function declare(keywords) {
  write(
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 4.0)
project(shop LANGUAGES CXX)
include("${weft}/cmake/variant.cmake")
include("${weft}/cmake/add_app.cmake")
foreach(module app widgets)
  add_library(weft::\${module} INTERFACE IMPORTED)
endforeach()
weft_add_app(shop SOURCES main.cpp ${keywords})
set_target_properties(shop PROPERTIES
  DISABLE_PRECOMPILE_HEADERS ON RUNTIME_OUTPUT_DIRECTORY "\${CMAKE_BINARY_DIR}/out put")
`,
  );
}

function cmake(...args) {
  const { status, stdout, stderr } = spawnSync("cmake", args, { cwd: top, encoding: "utf8" });
  return { status, output: (stdout + stderr).replace(/\s+/g, " ") };
}

function succeed(...args) {
  const { status, output } = cmake(...args);
  assert.equal(status, 0, output);
  return output;
}

const build = (tree) => succeed("--build", tree, "--target", "shop");

/** Each file's content by its path, and null for a folder that is empty. */
function contents(folder) {
  const entries = fs.readdirSync(at(folder), { recursive: true }).sort();
  return Object.fromEntries(
    entries.flatMap((name) => {
      const file = at(folder, name);
      if (fs.lstatSync(file).isFile()) return [[name, fs.readFileSync(file, "latin1")]];
      return fs.readdirSync(file).length ? [] : [[name, null]];
    }),
  );
}

function fillAssets(names) {
  fs.rmSync(at("assets"), { recursive: true, force: true });
  fs.mkdirSync(at("assets"));
  for (const name of names) write(`assets/${name}`);
}

const odd = ["0", "a b/été #1 100%.png", "q\"u'o${te}@s@.css", "deep/er/[x]*.txt"];
const litter = [".git/HEAD", "deep/.a.png.swp", "a.png~", "#a.png#", "a.swp", "Thumbs.db"];
const beside = "native/out put/shop.assets";
const site = "sites/shop";
const assetFolders = () => fs.readdirSync(at(site)).filter((name) => name.startsWith("assets"));

write(
  "main.cpp",
  `#ifdef __wasm__
extern "C" [[clang::export_name("weft_assets")]] void weft_assets() {}
#else
int main() {}
#endif
`,
);
write("icon.SVG");
fillAssets([]);
declare("ASSETS assets ICON icon.SVG");
succeed("-B", "native", "-G", "Ninja");
const forWeb = ["-G", "Ninja", "--toolchain", `${weft}/cmake/toolchain_small.cmake`];
succeed("-B", "dev", ...forWeb, `-DWEFT_SITES=${at("sites")}`);
succeed("-B", "release", ...forWeb, `-DWEFT_SITES=${at("sites")}`, "-DWEFT_DEVELOPMENT=OFF");

const copies = { native: () => beside, dev: () => `${site}/${assetFolders()}` };
for (const [tree, copy] of Object.entries(copies)) {
  test(`${tree}: each build leaves just the assets of the moment, and links nothing`, () => {
    fillAssets(odd);
    const expected = contents("assets");
    for (const name of litter) write(`assets/${name}`);
    build(tree);
    assert.deepEqual(contents(copy()), { ...expected, "weft-icon.svg": "icon.SVG" });

    // A folder becomes a file, a file a folder, and another keeps its size and time.
    fillAssets(["deep", "0/1", odd[1]]);
    const { mtime, size } = fs.statSync(at(copy(), odd[1]));
    write(`assets/${odd[1]}`, "x".repeat(size));
    fs.utimesSync(at("assets", odd[1]), mtime, mtime);
    write("icon.SVG", "another");
    assert.doesNotMatch(build(tree), /Linking|Building|Configuring/);
    assert.deepEqual(contents(copy()), { ...contents("assets"), "weft-icon.svg": "another" });
    write("icon.SVG");
  });
}

test("a site's hash follows the names and bytes of its assets, and nothing else", () => {
  const hashOf = (tree, names, content) => {
    fillAssets([]);
    for (const name of names) write(`assets/${name}`, content);
    build(tree);
    const [folder, ...others] = assetFolders();
    assert.deepEqual(others, []);
    assert.ok(contents(site)["index.html"].includes(`href="${folder}/weft-icon.svg"`));
    assert.ok(contents(site)["services.js"].includes(`"${folder}/"`));
    return folder;
  };
  const first = hashOf("dev", ["a"], "1");
  assert.match(first, /^assets-[0-9a-f]{10}$/);
  assert.notEqual(hashOf("dev", ["a"], "2"), first);
  assert.notEqual(hashOf("dev", ["b"], "1"), first);
  assert.equal(hashOf("release", ["a", ".hidden"], "1"), first);
});

test("a site is made right after another tree has written it, or it has been deleted", () => {
  fillAssets(odd);
  const fresh = {};
  for (const tree of ["dev", "release"]) {
    fs.rmSync(at("sites"), { recursive: true });
    build(tree);
    fresh[tree] = contents("sites");
    assert.equal(spawnSync("node", ["--check", at(site, "services.js")]).status, 0);
  }
  assert.notDeepEqual(Object.keys(fresh.dev), Object.keys(fresh.release));

  // What no build put there is not a build's to remove.
  write(`${site}/robots.txt`, "mine");
  for (const tree of ["dev", "release", "dev"]) {
    build(tree);
    assert.deepEqual(contents("sites"), { ...fresh[tree], "shop/robots.txt": "mine" });
  }
});

test("a font's family, weight and slant are read from its name", () => {
  const fonts = {
    "AVFont.ttf": "AVFont 400 normal",
    "ArchivoBlack-Regular.ttf": "ArchivoBlack 400 normal",
    "Book Face_SemiBoldItalic.OTF": "Book Face 600 italic",
    "DejaVuSans-ExtraLight.ttf": "DejaVuSans 200 normal",
    "DejaVuSans-Oblique.ttf": "DejaVuSans 400 italic",
    "Inter-Black.woff": "Inter 900 normal",
    "Inter-Italic-VariableFont_opsz,wght.ttf": "Inter any italic",
    "Inter-roman.var.ttf": "Inter any normal",
    "InterVariable-Italic.woff2": "Inter any italic",
    "Inter[opsz,wght].ttf": "Inter any normal",
    "Times New Roman.ttf": "Times New Roman 400 normal",
    "sub/lora-latin-500-normal.woff2": "lora-latin 500 normal",
    "sub/lora-latin-wght-italic.woff2": "lora-latin any italic",
    "Été-Thin.ttf": "Été 100 normal",
  };
  fillAssets(Object.keys(fonts));
  build("native");
  const lines = fs.readFileSync(at(beside, "weft-fonts.txt"), "utf8").trim().split("\n");
  const rows = lines.map((line) => line.split("\t"));
  assert.deepEqual(Object.fromEntries(rows.map((row) => [row.pop(), row.join(" ")])), fonts);
});

test("a name that cannot be copied stops the build, and is named", () => {
  const refusalOf = (name) => {
    const { status, output } = cmake("--build", "native", "--target", "shop");
    assert.notEqual(status, 0, name);
    return output;
  };
  for (const name of ["semi;colon", "semi[open", "semi\\back", "weft-fonts.txt"]) {
    fillAssets([name, "z"]);
    assert.match(refusalOf(name), /bad-asset: .*assets\/(semi|weft-fonts)/);
  }
  fillAssets([]);
  fs.symlinkSync("nowhere", at("assets/link"));
  assert.match(refusalOf("link"), /bad-asset: .*assets\/link is a link that leads nowhere/);
});

test("a page of the app's own gets the icon and sheets from where it gets its script", () => {
  fillAssets(["a #1.css"]);
  write("page.html", '<head><script type="module" src="/shop/main.js"></script></head>');
  declare("ASSETS assets ICON icon.SVG PAGE page.html");
  build("dev");
  const links = contents(site)["index.html"].matchAll(/href="\/shop\/assets-\w+\/(.*?)"/g);
  assert.deepEqual(
    [...links].map(([, name]) => name),
    ["weft-icon.svg", "a%20%231.css"],
  );
  assert.ok(!fs.existsSync(at(site, "page.css")));
});

test("an app that gives up its assets is left with none", () => {
  declare("");
  build("native");
  build("dev");
  assert.ok(!fs.existsSync(at(beside)));
  assert.deepEqual(assetFolders(), []);
});

test("a folder or icon of the wrong kind is refused at once", () => {
  const refusals = {
    "ASSETS main.cpp": /ASSETS must be a folder/,
    "ASSETS .": /holds the build tree/,
    "ICON main.cpp": /ICON must be an SVG or PNG/,
  };
  for (const [keywords, message] of Object.entries(refusals)) {
    declare(keywords);
    assert.match(cmake("-B", "native").output, message);
  }
});
