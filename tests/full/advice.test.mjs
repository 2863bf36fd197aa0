// What a site's build says when the `small` profile is not enough, or a toolchain is missing.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { webBuild } from "../builds.mjs";
import { cmake } from "./cmake.mjs";

const project = mkdtempSync(path.join(tmpdir(), "weft advice é-"));
const tree = path.join(project, "build");
after(() => rmSync(project, { recursive: true }));

function write(name, text) {
  mkdirSync(path.dirname(path.join(project, name)), { recursive: true });
  writeFileSync(path.join(project, name), text);
}

const lists = `
  cmake_minimum_required(VERSION 4.0)
  project(shop C CXX)
  find_package(weft REQUIRED)
  add_library(legacy STATIC legacy.cpp older.c)
  target_compile_features(legacy PUBLIC cxx_std_23)
  weft_add_app(shop HOSTS web SOURCES main.cpp)
  target_link_libraries(shop PRIVATE legacy)
`;
// Calling `weft::run` would only slow this down, but without it nothing calls a real `main`.
const main = (body) => `int legacy(int); [[clang::export_name("go")]] int go(int n) { ${body} }`;

before(() => {
  write("CMakeLists.txt", lists);
  write("main.cpp", main("return legacy(n);"));
  write("legacy.cpp", "");
  write("older.c", "int older(void) { return 1; }");
  // That tree has the libraries of a production site.
  const weft = [`-Dweft_DIR=${webBuild}/lib/cmake/weft`, "-DWEFT_DEVELOPMENT=OFF"];
  const { status, output } = cmake(["-S", project, "-B", tree, "-G", "Ninja", ...weft]);
  assert.equal(status, 0, output);
});

/** Builds the site, with this code in the project's library. */
function build(headers, body) {
  const includes = headers.map((header) => `#include <${header}>\n`).join("");
  const declarations = 'extern "C" int older(); struct A { virtual ~A(); }; struct B : A {};';
  write("legacy.cpp", `${includes}${declarations}\nint legacy(int n) {\n${body}\nreturn n; }\n`);
  const { status, output } = cmake(["--build", tree, "--target", "shop.site"]);
  return { status, output, advice: output.split("\n").filter((line) => line.includes("FULL")) };
}

function assertAdvises({ status, output, advice }, features) {
  assert.notEqual(status, 0);
  assert.match(output, /error/i);
  const sentence =
    `weft: shop uses ${features}, which the small web profile lacks, ` +
    "so add the word FULL to weft_add_app(shop ...).";
  assert.deepEqual(advice, [sentence], output);
}

test("a good build, with C in it too, says nothing of FULL", () => {
  const { status, output, advice } = build([], "n += older();");
  assert.equal(status, 0, output);
  assert.deepEqual(advice, []);
});

const beyondSmall = [
  ["exceptions", [], "throw n;"],
  ["exceptions", [], "try { older(); } catch (...) {}"],
  ["typeid or dynamic_cast", ["typeinfo"], "typeid(n).name();"],
  ["typeid or dynamic_cast", [], "return !dynamic_cast<B*>(new A);"],
  ["mutexes", ["mutex"], "std::mutex lock;"],
  ["mutexes", ["cstddef"], "using namespace std; recursive_mutex lock;"],
  ["threads", ["thread"], "std::thread([] {}).join();"],
  ["threads", ["cstddef", "thread"], "std::this_thread::yield();"],
  ["threads", ["pthread.h"], ""],
  ["files", ["fstream"], 'std::ifstream file("a");'],
  ["files", ["filesystem"], 'std::filesystem::create_directory("a");'],
  [
    "files and the system's clocks and std::random_device",
    ["cstdio", "ctime", "unistd.h"],
    'return !std::fopen("a", "r") + std::time(nullptr) + getentropy(&n, 4);',
  ],
];
for (const [features, headers, body] of beyondSmall) {
  test(`${features}: ${body || headers}`, () => assertAdvises(build(headers, body), features));
}

const otherMistakes = [
  "return mutex + thread;",
  "std::size_t size;",
  'static_assert(false, "throw std::mutex");',
  "int missing(); return missing();",
];
for (const body of otherMistakes) {
  test(`nothing of FULL: ${body}`, () => {
    const { status, output, advice } = build([], body);
    assert.notEqual(status, 0);
    assert.match(output, /error/);
    assert.deepEqual(advice, []);
  });
}

test("the app's own source, and an error in colour", () => {
  write("main.cpp", main("throw n;"));
  write(
    "CMakeLists.txt",
    `${lists} set_source_files_properties(main.cpp PROPERTIES
    COMPILE_OPTIONS -fdiagnostics-color=always)`,
  );
  assertAdvises(build([], ""), "exceptions");
});

test("a project that asks CMake for threads", () => {
  write("main.cpp", main("return legacy(n);"));
  write(
    "CMakeLists.txt",
    `${lists} find_package(Threads REQUIRED)
    target_link_libraries(legacy PRIVATE Threads::Threads)`,
  );
  assertAdvises(build([], ""), "threads");
});

/** The one error of a toolchain file that sees no program of this machine's. */
function refusal(profile, options, env) {
  const toolchain = path.join(import.meta.dirname, `../../cmake/toolchain_${profile}.cmake`);
  const blind = "-DCMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH=OFF";
  const { status, output } = cmake([blind, ...options, "-P", toolchain], { EMSDK: "", ...env });
  assert.notEqual(status, 0);
  assert.equal(output.match(/CMake Error/g).length, 1, output);
  return output;
}

test("without its tools, the small profile points to weft doctor", () => {
  assert.match(
    refusal("small", [`-DWEFT_WASI_PREFIX=${project}`]),
    /without clang\+\+-22 and wasi-libc\. 'weft doctor' says what to install/,
  );
});

test("without Emscripten, the full profile says how to install it", () => {
  assert.match(refusal("full", []), /no em\+\+ on PATH.*\n *micromamba create .*emscripten=4/);
});

test("the full profile refuses another major version", () => {
  const folder = "sdk/upstream/emscripten";
  write(`${folder}/emscripten-version.txt`, '"3.1.74"\n');
  writeFileSync(path.join(project, folder, "em++"), "", { mode: 0o755 });
  const output = refusal("full", [], { EMSDK: path.join(project, "sdk") });
  assert.match(output, /needs Emscripten 4, but .*em\+\+ is 3\.1\.74/);
});
