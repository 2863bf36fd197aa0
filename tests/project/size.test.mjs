// Holds each production site to the budget that weft.toml gives it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { webBuild, weft } from "../builds.mjs";

const config = path.join(import.meta.dirname, "../../weft.toml");
const budgets = [...readFileSync(config, "utf8").matchAll(/^\[size\.(.+)\]$/gm)];
assert.ok(budgets.length > 0);

test("a production site holds nothing of the inspector", () => {
  const site = path.join(webBuild, "counter");
  for (const name of readdirSync(site)) {
    assert.doesNotMatch(name, /inspector|probe/);
    assert.doesNotMatch(readFileSync(path.join(site, name), "latin1"), /F12|bindings/, name);
  }
});

for (const [, example] of budgets) {
  test(`${example} fits its budget`, (t) => {
    const site = path.join(webBuild, example);
    const run = spawnSync(weft, ["size", "--config", config, site], { encoding: "utf8" });
    assert.equal(run.status, 0, run.stdout + run.stderr);
    t.diagnostic(run.stdout.trimEnd().split("\n").at(-1));
  });
}
