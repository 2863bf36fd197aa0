// The specs in the docs, as extract.mjs wrote them out during the build.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { nativeBuild, weft } from "../builds.mjs";

function assertSpecsPass(...args) {
  const { status, stdout, stderr } = spawnSync(weft, ["spec", ...args], {
    cwd: `${nativeBuild}/tests`,
    encoding: "utf8",
  });
  assert.equal(status, 0, stdout + stderr);
}

test("the README's spec passes on the README's app", () => {
  assertSpecsPass("./docs_app", "docs/readme-specs");
});

test("the other pages' specs parse", () => assertSpecsPass("--check", "docs/page-specs"));
