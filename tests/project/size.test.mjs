// Holds each production site to the budget that weft.toml gives it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { webBuild, weft } from "../builds.mjs";

const config = path.join(import.meta.dirname, "../../weft.toml");
const budgets = [...readFileSync(config, "utf8").matchAll(/^\[size\.(.+)\]$/gm)];
assert.ok(budgets.length > 0);

for (const [, example] of budgets) {
  test(`${example} fits its budget`, (t) => {
    const site = path.join(webBuild, example);
    const run = spawnSync(weft, ["size", "--config", config, site], { encoding: "utf8" });
    assert.equal(run.status, 0, run.stdout + run.stderr);
    t.diagnostic(run.stdout.trimEnd().split("\n").at(-1));
  });
}
