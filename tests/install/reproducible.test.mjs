import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { git, newFolder, newRepository, run } from "./places.mjs";

const release = (repository, ...args) =>
  run("node", [path.join(repository, "tools/release/main.mjs"), ...args], { maxBuffer: 64 << 20 });

test("two clones of a commit release the same bytes, which pass verification", () => {
  const first = newRepository();
  const second = newFolder();
  git(second, "clone", first, ".");

  release(first, "make");
  git(second, "config", "core.autocrlf", "true");
  process.umask(0o077);
  process.env.TZ = "Asia/Tokyo";
  release(second, "make");

  const manifest = (repository) =>
    JSON.parse(readFileSync(path.join(repository, "releases/0.1.0/manifest.json"), "utf8"));
  assert.deepEqual(manifest(second), manifest(first));
  assert.equal(manifest(first).commit, git(first, "rev-parse", "HEAD"));
  const report = release(first, "verify", path.join(second, "releases/0.1.0"));
  assert.match(report, /^3 passed, 0 failed/m);
  assert.match(report, /^Verified Weft 0\.1\.0/m);
});
