import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { test } from "node:test";
import { weft } from "../builds.mjs";
import { Folder, NATIVE_TOOLS, OLD_COMPILER, which, writeTinyProject } from "./folder.mjs";

function tinyProject(t, options) {
  const folder = new Folder(t);
  folder.here = "a projéct";
  writeTinyProject(folder, options);
  return folder;
}

const built = (output) => output.match(/(?<=^Built ).*/gm);
const timesConfigured = (folder) => folder.read("configured").split("\n").length - 1;

test("it builds what is asked for, and configures only when it must", (t) => {
  const folder = tinyProject(t);
  assert.deepEqual(built(folder.weft(0, "build")), ["build/dev/tiny.out", "build/dev/site"]);
  assert.deepEqual(built(folder.weft(0, "build", "tiny", "--web")), ["build/dev/site"]);
  assert.match(folder.weft(2, "build", "tin"), /there is no app tin\. There are: tiny/);
  assert.equal(timesConfigured(folder), 1);

  appendFileSync(folder.path("CMakePresets.json"), "\n");
  folder.weft(0, "build", "--desktop");
  assert.equal(timesConfigured(folder), 2);

  writeTinyProject(folder, { hosts: "desktop" });
  folder.weft(0, "build");
  appendFileSync(folder.path("CMakeLists.txt"), 'message(WARNING "mind this")');
  assert.match(folder.weft(2, "build", "--web"), /mind this.*web is not among the HOSTS/s);
  assert.deepEqual(built(folder.weft(0, "build", "--release")), ["build/release/tiny.out"]);
});

test("a variable that a preset no longer sets is gone", (t) => {
  const folder = tinyProject(t);
  const presets = folder.read("CMakePresets.json");
  const more = JSON.parse(presets);
  for (const preset of more.configurePresets)
    preset.cacheVariables = { ...preset.cacheVariables, FAKE: "ON" };
  const isSet = (text) => {
    folder.write("CMakePresets.json", text);
    folder.weft(0, "build");
    return /^FAKE:/m.test(folder.read("build/dev/CMakeCache.txt"));
  };
  assert.deepEqual([isSet(JSON.stringify(more)), isSet(presets)], [true, false]);
});

test("a mistake is shown once, and status 1", (t) => {
  const folder = tinyProject(t);
  folder.write("make.sh", String.raw`printf '\033[1ma.cpp:1: error\033[m\n'; exit 1`);
  const withoutSteps = (text) => text.replace(/^\[\d.*\n/gm, "");
  assert.equal(withoutSteps(folder.weft(1, "build")), "a.cpp:1: error\n");

  folder.env.TERM = "xterm";
  const onTerminal = folder.run(1, "script", ["-qec", `'${weft}' build`, "/dev/null"]);
  assert.ok(onTerminal.includes("\x1b[1ma.cpp:1: error"), onTerminal);
  assert.equal(onTerminal.split("\n").length, 2, onTerminal);

  appendFileSync(folder.path("CMakeLists.txt"), "nonsense()");
  assert.equal(folder.weft(1, "build").match(/Unknown CMake command "nonsense"/g).length, 1);
});

test("a project can be copied or moved with its tree", (t) => {
  const folder = tinyProject(t);
  folder.weft(0, "build");
  const copy = (from, to) => cpSync(from, to, { recursive: true });
  for (const [carry, place] of [
    [copy, "copied"],
    [renameSync, "moved"],
  ]) {
    carry(folder.path("."), folder.path(`../${place}`));
    folder.here = place;
    folder.write("make.sh", `echo ${place} >tiny.out`);
    folder.weft(0, "build");
    assert.equal(folder.read("build/dev/tiny.out"), `${place}\n`);
  }
});

test("two commands take turns in one tree, and one that waits can be stopped", async (t) => {
  const folder = tinyProject(t);
  folder.run(0, "mkfifo", ["gate"]);
  folder.write("make.sh", "echo >../../gate; read go <../../gate");
  const start = (...args) => {
    const child = spawn(weft, ["build", ...args], { cwd: folder.path("."), env: folder.env });
    t.after(() => child.kill());
    return { child, status: once(child, "exit").then(([status]) => status) };
  };
  const first = start("--desktop");
  folder.run(0, "cat", ["gate"]);
  const [second, third] = [start("--web"), start("--web")];
  for (const { child } of [second, third]) {
    assert.match(String(await once(child.stderr, "data")), /Waiting for another weft/);
  }
  third.child.kill("SIGINT");
  assert.equal(await third.status, 1);
  assert.ok(!folder.has("build/dev/site"));
  folder.write("gate", "go\n");
  assert.deepEqual([await first.status, await second.status], [0, 0]);
  assert.ok(folder.has("build/dev/site"));
});

test("a missing project or preset is named", (t) => {
  const folder = tinyProject(t);
  assert.match(folder.weft(2, "build", "--preset=fast"), /json: there is no configure preset fast/);
  assert.ok(!folder.has("build"));
  folder.write("elsewhere/kept", "");
  symlinkSync("elsewhere", folder.path("build"));
  folder.weft(2, "build", "--preset=fast");
  assert.ok(folder.has("build/kept"));
  rmSync(folder.path("CMakePresets.json"));
  assert.match(folder.weft(2, "build"), /no CMakePresets.json here or above/);
});

test("a missing tool gets the doctor's answer, and not CMake's", (t) => {
  const folder = tinyProject(t);
  const without = (name) => folder.keepOnly(...NATIVE_TOOLS.filter((tool) => tool !== name));
  without("cmake");
  assert.match(folder.weft(2, "build"), /^weft: building needs cmake 4\.\n.*\n.*cmake=4\.0/);
  without("ninja");
  assert.match(folder.weft(2, "build"), /^weft: building needs ninja\.\n.*\n.*install ninja-build/);
  without("");
  assert.match(folder.weft(2, "build", "--web"), /^weft: .*needs clang\+\+-22\.\n.*\n.* clang-22/);
  assert.equal(folder.weft(77, "build", "--for-specs=web"), "needs clang++-22; see weft doctor\n");
});

test("GTK is needed only for the desktop, and is found once it is installed", (t) => {
  const folder = tinyProject(t);
  folder.env.PKG_CONFIG_LIBDIR = folder.path("none");
  folder.weft(0, "build");
  for (const flag of ["--desktop", "--release"]) {
    assert.match(folder.weft(2, "build", flag), /desktop needs gtk.*install libgtk-3-dev/s);
  }
  delete folder.env.PKG_CONFIG_LIBDIR;
  folder.weft(0, "build", "--desktop");
  assert.match(folder.read("build/dev/CMakeCache.txt"), /^WEFT_DESKTOP_LACKS:INTERNAL=$/m);
});

test("an old compiler is refused, and g++-15 is taken in its place", (t) => {
  const folder = tinyProject(t, { languages: "CXX" });
  const bin = folder.keepOnly(...NATIVE_TOOLS.filter((tool) => tool !== "c++"));
  folder.write(`${bin}/c++`, OLD_COMPILER);
  assert.match(folder.weft(2, "build"), /needs GCC 15 \(found .*c\+\+ 12\.2\.0\).*gxx=15/s);
  folder.write(`${bin}/g++-15`, `#!/bin/sh\nexec ${which("c++")} "$@"`);
  folder.weft(0, "build", "--desktop");
  assert.match(folder.read("build/dev/CMakeCache.txt"), /^CMAKE_CXX_COMPILER:.*g\+\+-15$/m);
});
