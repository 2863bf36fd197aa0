// Holds each production site to its budget: bytes of Wasm and JavaScript, after brotli.
//
//   node tests/project/size.test.mjs build/web

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { siteSize } from "../../tools/site_size.mjs";
import budgets from "./size_budgets.json" with { type: "json" };

const [sites] = process.argv.slice(2);

for (const [example, budget] of Object.entries(budgets)) {
  test(`${example} fits in ${budget} bytes`, (t) => {
    const { bytes, files } = siteSize(path.join(sites, example));
    t.diagnostic(files.map((file) => `${file.name} ${file.bytes}`).join(", "));
    assert.ok(bytes <= budget, `${example} is ${bytes} bytes, which is ${bytes - budget} too many`);
  });
}
