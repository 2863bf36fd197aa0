// A real outside project: GoogleTest's own tests, from Debian's package of its sources.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { builds, weft } from "../../builds.mjs";

const build = path.join(builds, "googletest");
const jobs = `-j${availableParallelism()}`;

function verdictsOfCtest() {
  const { stdout } = spawnSync("ctest", ["--test-dir", build, jobs], { encoding: "utf8" });
  const status = { Passed: "pass", Skipped: "skipped" };
  return [...stdout.matchAll(/Test +#\d+: (\S+) [ .*]*(\w+)/g)].map(
    ([, name, word]) => `${name} ${status[word] ?? "fail"}`,
  );
}

function verdictsOfWeft(folder) {
  spawnSync(weft, ["test", "--ctest", build, jobs, "--jsonl", "results.jsonl"], { cwd: folder });
  const lines = readFileSync(path.join(folder, "results.jsonl"), "utf8").trim().split("\n");
  return lines
    .map((line) => JSON.parse(line))
    .filter((report) => report.case)
    .map((report) => `${(report.label ?? report.case).replace("ctest/", "")} ${report.status}`);
}

test("weft test --ctest gives ctest's verdict on each of GoogleTest's own tests", (t) => {
  const options = ["-Dgtest_build_tests=ON", "-Dgmock_build_tests=ON", "-DCMAKE_CXX_FLAGS=-w"];
  execFileSync("cmake", ["-G", "Ninja", "-S", "/usr/src/googletest", "-B", build, ...options]);
  execFileSync("cmake", ["--build", build, jobs]);
  const folder = mkdtempSync(path.join(tmpdir(), "weft-"));
  t.after(() => rmSync(folder, { recursive: true }));

  const expected = verdictsOfCtest().sort();
  t.diagnostic(expected.join("\n"));
  assert.ok(expected.length > 50);
  assert.deepEqual(verdictsOfWeft(folder).sort(), expected);
});
