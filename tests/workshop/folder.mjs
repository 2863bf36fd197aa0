// A temporary folder in which to run the real `weft`, on a machine that may lack things.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { weft } from "../builds.mjs";

export const repository = path.resolve(import.meta.dirname, "../..");

export const which = (program) =>
  execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();

export class Folder {
  root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), "weft-")));
  /** Where programs run, within the root. */
  here = ".";
  env = { ...process.env, CLICOLOR_FORCE: undefined, NO_COLOR: undefined, EMSDK: undefined };

  constructor(t) {
    t.after(() => fs.rmSync(this.root, { recursive: true }));
  }

  path = (name) => path.resolve(this.root, this.here, name);
  has = (name) => fs.existsSync(this.path(name));
  read = (name) => fs.readFileSync(this.path(name), "utf8");
  list = (name) => fs.readdirSync(this.path(name), { recursive: true }).sort();

  /** The file may be run, so that it can be a script. */
  write(name, text) {
    fs.mkdirSync(path.dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text, { mode: 0o755 });
    return this.path(name);
  }

  /** Gives both of its streams, and asserts its exit status. */
  run(status, program, args, input) {
    const options = { cwd: this.path("."), env: this.env, encoding: "utf8", input };
    const result = spawnSync(program, args, options);
    assert.ifError(result.error);
    assert.equal(result.status, status, result.stderr + result.stdout);
    return result.stderr + result.stdout;
  }

  weft = (status, ...args) => this.run(status, weft, args);

  /** Leaves PATH with only these, and returns its folder. */
  keepOnly(...programs) {
    const bin = fs.mkdtempSync(path.join(this.root, "bin-"));
    for (const name of programs) fs.symlinkSync(which(name), path.join(bin, name));
    Object.assign(this.env, { PATH: bin, CXX: undefined });
    return bin;
  }
}

/** What CMake needs to make a native program. */
export const NATIVE_TOOLS = ["cmake", "ninja", "c++", "as", "ld", "uname", "pkg-config"];

/** It answers as GCC 12 does, and otherwise works. */
export const OLD_COMPILER = `#!/bin/sh
case "$*" in
  *-includeversion*) echo '#define _GLIBCXX_RELEASE 12' ;;
  *-dumpfullversion*) echo 12.2.0 ;;
  *) exec ${which("c++")} "$@" ;;
esac
`;

/**
 * A project that builds in a moment, with Weft's list of apps and none of its C++. Each time that it
 * is configured, it adds a line to the file `configured`.
 */
export function writeTinyProject(folder, { hosts = "web desktop", languages = "NONE" } = {}) {
  folder.write("CMakePresets.json", fs.readFileSync(`${repository}/starter/CMakePresets.json`));
  folder.write(
    "CMakeLists.txt",
    `cmake_minimum_required(VERSION 4.0)
project(tiny LANGUAGES ${languages})
file(APPEND configured "once\\n")
include("${repository}/cmake/desktop_libraries.cmake")
string(REPLACE " " "', '" hosts "${hosts}")
file(WRITE \${CMAKE_BINARY_DIR}/weft-apps.toml "[[app]]
name = 'tiny'\\ntitle = ''\\nversion = ''\\ndescription = ''\\nbase_path = ''\\nicon = ''
hosts = ['\${hosts}']\\nprogram = '\${CMAKE_BINARY_DIR}/tiny.out'\\nsite = '\${CMAKE_BINARY_DIR}/site'")
add_custom_target(tiny COMMAND /bin/sh \${CMAKE_SOURCE_DIR}/make.sh)
add_custom_target(tiny.site COMMAND \${CMAKE_COMMAND} -E make_directory site)
`,
  );
  folder.write("make.sh", ": >tiny.out");
}
