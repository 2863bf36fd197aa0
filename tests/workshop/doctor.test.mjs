import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Folder, NATIVE_TOOLS, OLD_COMPILER, repository, writeTinyProject } from "./folder.mjs";

const debianPackages = (report) => report.match(/apt-get install (.*)/)[1].split(" ");

test("a machine that runs these tests has all that an app needs", (t) => {
  const report = new Folder(t).weft(0, "doctor");
  assert.match(report, /ok +cmake 4 +4\.\d+\.\d+\n/);
  assert.match(report, /ok +gtk\+-3\.0 3\.24 +3\.24\.\d+\n/);
  assert.match(report, /has all that a new app needs/);
});

test("a bare machine is told to install what ./dev would", (t) => {
  const folder = new Folder(t);
  // With this Clang, none of its libraries is where it should be.
  folder.write(`${folder.keepOnly()}/clang++-22`, "#!/bin/sh");
  const report = folder.weft(1, "doctor");
  assert.match(report, /missing +GCC 15\n +missing +cmake 4\n +missing +ninja\n/);
  assert.match(report, /conda-forge gxx=15 .*--sysroot=\/.*\n.*conda-forge cmake=4\.0/);
  assert.doesNotMatch(report, /conda-forge emscripten/);

  const packages = debianPackages(report);
  assert.ok(packages.includes("lld-22") && packages.includes("libgtk-3-dev"), report);
  assert.deepEqual(packages, [...new Set(packages)]);
  const setup = readFileSync(`${repository}/tools/setup.sh`, "utf8").split(/[\s()]+/);
  assert.deepEqual(
    packages.filter((name) => !setup.includes(name)),
    [],
  );
});

test("old versions are told from missing ones", (t) => {
  const folder = new Folder(t);
  const bin = folder.keepOnly("pkg-config");
  folder.write(`${bin}/c++`, OLD_COMPILER);
  folder.write(`${bin}/cmake`, "#!/bin/sh\necho cmake version 3.25.1");
  folder.write(`${bin}/em++`, "");
  folder.write(`${bin}/emscripten-version.txt`, '"3.1.6"');
  folder.write("pc/pango.pc", "Name: p\nDescription: p\nVersion: 1.9.0\n");
  folder.write("pc/cairo.pc", "Name: c\nDescription: c\nVersion: 1.100.0\n");
  folder.env.PKG_CONFIG_LIBDIR = folder.path("pc");
  const lines = folder.weft(1, "doctor").replace(/ +/g, " ").split("\n ");
  for (const line of [
    "unfit GCC 15 c++ 12.2.0",
    "unfit cmake 4 3.25.1",
    "unfit pango 1.50 1.9.0",
    "ok cairo 1.16 1.100.0",
    "missing libhwy 1.0.3",
    "unfit Emscripten 4 3.1.6",
  ]) {
    assert.ok(
      lines.some((each) => each.startsWith(line)),
      `${line} in ${lines}`,
    );
  }
});

test("a project is asked only for what its hosts need", (t) => {
  const folder = new Folder(t);
  writeTinyProject(folder, { hosts: "desktop" });
  folder.keepOnly(...NATIVE_TOOLS, "strip", "readelf", "dpkg-shlibdeps");
  assert.doesNotMatch(folder.weft(0, "doctor"), /web|browser|site/);

  writeTinyProject(folder, { hosts: "web" });
  folder.env.PKG_CONFIG_LIBDIR = folder.path("none");
  const packages = debianPackages(folder.weft(1, "doctor"));
  assert.deepEqual(packages, ["clang-22", "chromium", "esbuild", "binaryen"]);
});
