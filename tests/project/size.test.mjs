// Holds each production site to its budget: bytes of Wasm and JavaScript, after brotli.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { webBuild } from "../builds.mjs";
import { siteSize } from "../../tools/site_size.mjs";
import budgets from "./size_budgets.json" with { type: "json" };

for (const [example, budget] of Object.entries(budgets)) {
  test(`${example} fits in ${budget} bytes`, (t) => {
    const { bytes, files } = siteSize(path.join(webBuild, example));
    t.diagnostic(files.map((file) => `${file.name} ${file.bytes}`).join(", "));
    assert.ok(bytes <= budget, `${example} is ${bytes} bytes, which is ${bytes - budget} too many`);
  });
}
