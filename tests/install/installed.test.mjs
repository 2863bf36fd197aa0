import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { installDeb, newFolder, run } from "./places.mjs";

const { deb, prefix } = installDeb();
const weft = path.join(prefix, "bin/weft");

test("the .deb is of this version, and depends on neither GTK nor a compiler", () => {
  const field = (name) => run("dpkg-deb", ["--field", deb, name]).trim();
  assert.equal(run(weft, ["--version"]), `weft ${field("Version")}\n`);
  assert.match(field("Depends"), /\blibc6\b/);
  assert.doesNotMatch(field("Depends"), /gtk|pango|clang|g\+\+|wasi|libstdc/);
});

test("the command runs with the system's own C++ runtime, whose exceptions reach it", () => {
  const triplet = run("dpkg-architecture", ["--query", "DEB_HOST_MULTIARCH"]).trim();
  const cwd = newFolder();
  writeFileSync(path.join(cwd, "weft.toml"), "\nname = [");
  const env = { LD_LIBRARY_PATH: `/usr/lib/${triplet}` };
  const { status, stderr } = spawnSync(weft, ["test"], { cwd, env, encoding: "utf8" });
  assert.match(stderr, /weft\.toml:2/);
  assert.equal(status, 2);
});
