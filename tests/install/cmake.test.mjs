// Plain CMake against the installed package, on machines that lack what a host needs.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project_files.mjs";
import { nativeBuild, webBuild } from "../builds.mjs";
import { install, newFolder, run } from "./places.mjs";

const prefix = install(nativeBuild, webBuild);
const specs = path.join(root, "examples/counter/specs");
const noGtk = { PKG_CONFIG_LIBDIR: newFolder() };
for (const folder of run("pkg-config", ["--variable=pc_path", "pkg-config"]).trim().split(":")) {
  const filter = (file) => !/gtk|pango|cairo/.test(path.basename(file));
  if (existsSync(folder))
    cpSync(folder, noGtk.PKG_CONFIG_LIBDIR, { recursive: true, dereference: true, filter });
}
const found = "find_package(weft 0.1 REQUIRED)";

function project(lines, env = {}) {
  const cwd = newFolder();
  const head = ["cmake_minimum_required(VERSION 4.0)", "project(sample CXX)"];
  writeFileSync(path.join(cwd, "CMakeLists.txt"), [...head, ...lines].join("\n"));
  cpSync(path.join(root, "examples/counter/main.cpp"), path.join(cwd, "main.cpp"));
  const context = { cwd, env: { ...process.env, CMAKE_PREFIX_PATH: prefix, ...env } };
  return {
    at: (name) => path.join(cwd, name),
    configure: (...options) => run("cmake", ["-G", "Ninja", "-B", "build", ...options], context),
    build: (...options) => run("cmake", ["--build", "build", ...options], context),
    specs: (host, app, files = specs) =>
      spawnSync(path.join(prefix, "bin/weft"), ["spec", "--host", host, app, files], {
        ...context,
        encoding: "utf8",
      }),
  };
}

const passes = ({ status, stdout }) => assert.equal(status, 0, stdout);

test("without GTK, a web app's specs pass headless, and its site is built", () => {
  const app = project([found, "weft_add_app(app SOURCES main.cpp HOSTS web)"], noGtk);
  app.configure();
  app.build();
  passes(app.specs("headless", "build/app"));

  app.configure("-DWEFT_DEVELOPMENT=OFF");
  app.build("--target", "all", "app.site");
  passes(app.specs("web", "build/sites/app"));
});

test("without GTK, only the building of a desktop program for shipping fails", () => {
  const app = project([found, "weft_add_app(app SOURCES main.cpp)"], noGtk);
  app.configure("-DWEFT_DEVELOPMENT=OFF");
  assert.throws(() => app.build("-j1", "--target", "app.libraries"), {
    stdout: /needs GTK.*weft doctor/,
  });
});

test("without GTK, Weft's own build has the command, and no step of it names a desktop library", () => {
  const tree = newFolder();
  run("cmake", ["-G", "Ninja", "-S", root, "-B", tree], { env: { ...process.env, ...noGtk } });
  const steps = run("ninja", ["-C", tree, "-t", "commands", "all"]);
  assert.match(steps, /-o bin\/weft /);
  assert.doesNotMatch(steps, /-I\S*(gtk|pango)|-l(gtk|pango)|clang|wasm/);
});

test("a desktop app is built, and passes its specs, with no step that names a Wasm tool", () => {
  const app = project([found, "weft_add_app(app SOURCES main.cpp HOSTS desktop)"]);
  app.configure();
  assert.doesNotMatch(app.build("--verbose"), /clang|wasm|esbuild/);
  assert.doesNotMatch(readFileSync(app.at("build/CMakeCache.txt"), "utf8"), /clang\+\+|esbuild/);
  passes(app.specs("desktop", "build/app"));
});

test("a project can link the reactive core alone, or the tester", () => {
  const app = project([
    found,
    "add_executable(core core.cpp)",
    "target_link_libraries(core PRIVATE weft::reactive)",
    "add_executable(tested tested.cpp)",
    "target_link_libraries(tested PRIVATE weft::tester)",
  ]);
  writeFileSync(
    app.at("core.cpp"),
    "#include <weft/reactive.hpp>\nint main() { return weft::signal(7)(); }",
  );
  writeFileSync(
    app.at("tested.cpp"),
    `#include <weft/tester.hpp>
     #include <weft/ui.hpp>
     int main() { const weft::Tester app([] { return weft::ui::text("Hello"); }); return 8; }`,
  );
  // GCC's scanning fails in a folder whose name has an accent.
  app.configure("-DCMAKE_CXX_SCAN_FOR_MODULES=OFF");
  app.build();
  assert.equal(spawnSync(app.at("build/core")).status, 7);
  assert.equal(spawnSync(app.at("build/tested")).status, 8);
});

test("a site's tree follows the project's options, and leaves the native flags behind", () => {
  const app = project(
    [
      found,
      'set(GREETING none CACHE STRING "")',
      "if(WEFT_WEB)",
      '  file(WRITE ${CMAKE_SOURCE_DIR}/seen "${GREETING}")',
      "endif()",
      "weft_add_app(app SOURCES main.cpp)",
    ],
    { CXXFLAGS: "-march=native" },
  );
  for (const greeting of ['a "b"; ${c} é', ""]) {
    app.configure("-DWEFT_DEVELOPMENT=OFF", `-DGREETING=${greeting}`);
    app.build("--target", "app.site");
    assert.equal(readFileSync(app.at("seen"), "utf8"), greeting);
  }
  assert.ok(existsSync(app.at("build/sites/app/app.wasm")));
});

test("the package is found through a link to its lib, as /lib is to /usr/lib", () => {
  const other = newFolder();
  symlinkSync(path.join(prefix, "lib"), path.join(other, "lib"));
  const app = project([found, "weft_add_app(app SOURCES main.cpp)"], { CMAKE_PREFIX_PATH: other });
  app.configure();
  assert.ok(existsSync(app.at("build/weft-apps.toml")));
});

test("a build removes a link among its copies of assets, and not what that leads to", () => {
  const app = project([found, "weft_add_app(app SOURCES main.cpp ASSETS assets)"]);
  for (const folder of ["assets", "photos"]) cpSync(specs, app.at(folder), { recursive: true });
  writeFileSync(app.at("photos/mine"), "");
  app.configure();
  for (const link of ["build/app.assets", "build/app.assets/photos"]) {
    symlinkSync(app.at("photos"), app.at(link));
    app.build();
    assert.ok(existsSync(app.at("photos/mine")), link);
  }
});

test("an app is built again after an upgrade, even if the new files are older than it", () => {
  const own = install(nativeBuild);
  const cwd = newFolder();
  const weft = (...args) => run(path.join(own, "bin/weft"), args, { cwd });
  weft("new", ".", "--hosts", "desktop");
  weft("build");
  const header = path.join(own, "share/weft/include/weft/weft.hpp");
  appendFileSync(header, "#error upgraded\n");
  for (const file of [header, path.join(own, "bin/weft")]) utimesSync(file, 1e9, 1e9);
  assert.throws(() => weft("build"), { stderr: /#error upgraded/ });
});

test("a suite cannot pass on the program of an app that has been renamed", () => {
  const cwd = newFolder();
  const weft = (...args) => run(path.join(prefix, "bin/weft"), args, { cwd });
  weft("new", ".", "--name", "FULL");
  assert.match(weft("test", "headless"), /^1 passed/m);
  const list = path.join(cwd, "CMakeLists.txt");
  writeFileSync(
    list,
    readFileSync(list, "utf8").replace("weft_add_app(full", "weft_add_app(other"),
  );
  assert.throws(() => weft("test", "headless"), { status: 2 });
});

test("another minor version is refused", () => {
  const app = project(["find_package(weft 0.2 REQUIRED)"]);
  assert.throws(() => app.configure(), { stderr: /compatible\s+with requested version "0\.2"/ });
});

test("the widget package of docs/extending.md works on three hosts", () => {
  const page = readFileSync(path.join(root, "docs/extending.md"), "utf8");
  assert.doesNotMatch(page, /detail::/);
  const [header, source, library, lines, main, spec] = page.match(/(?<=^```\S+\n).*?(?=^```$)/gms);
  const app = project([lines]);
  mkdirSync(app.at("stars"));
  writeFileSync(app.at("stars/rating.hpp"), header);
  writeFileSync(app.at("stars/rating.cpp"), source);
  writeFileSync(app.at("stars/CMakeLists.txt"), library);
  writeFileSync(app.at("main.cpp"), main);
  writeFileSync(app.at("rating.scm"), spec);

  app.configure();
  app.build();
  for (const host of ["headless", "desktop"]) passes(app.specs(host, "build/app", "rating.scm"));
  app.configure("-DWEFT_DEVELOPMENT=OFF");
  app.build("--target", "app.site");
  passes(app.specs("web", "build/sites/app", "rating.scm"));
});
