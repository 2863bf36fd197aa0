import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { weft } from "../builds.mjs";

const root = path.join(import.meta.dirname, "../..");

for (const suite of ["pantry", "counter"]) {
  test(`${suite} recovers from each failed allocation`, (t) => {
    const { status, stdout } = spawnSync(weft, ["test", "--faults", "--suite", suite], {
      cwd: root,
      encoding: "utf8",
    });
    assert.equal(status, 0, stdout);
    assert.match(stdout, /[1-9]\d* recovered/);
    t.diagnostic(stdout);
  });
}
