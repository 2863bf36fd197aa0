// Each example that is made of weft::ui, under axe-core and the Tab key.

import assert from "node:assert/strict";
import { globSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project_files.mjs";
import { pageTest } from "../web/browser.mjs";
import { audit } from "./audit.mjs";
import { tours } from "./tours.mjs";

const examples = readdirSync(path.join(root, "examples"), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "keyed-table")
  .map(({ name }) => name);

for (const example of examples) {
  pageTest(`${example} has no violation, light or dark`, async ({ page }) => {
    // Contrast is measured once everything has faded in.
    await page.emulateMedia({ reducedMotion: "reduce" });
    const faults = [];
    const check = async (state) => {
      faults.push(...(await audit(page)).map((fault) => `${state}: ${fault}`));
    };
    await tours[example]({ page, check, open: () => page.goto(`/${example}/`) });
    assert.deepEqual(faults, []);
  });

  test(`${example} has a spec that uses only the keyboard`, () => {
    const folder = path.join(root, "examples", example, "specs");
    const byOtherMeans =
      /\((\w+-)?click |\((pointer-\w+|drag|scroll|fill|change|select-option|check|uncheck|submit|focus|key-down|shortcut) /;
    const specs = globSync(`${folder}/**/*keyboard*.scm`).map((file) => readFileSync(file, "utf8"));
    assert.ok(specs.some((spec) => spec.includes("(press ") && !byOtherMeans.test(spec)));
  });
}

pageTest("the audit finds what it is there for", async ({ page }) => {
  await page.goto("/counter/");
  await page.getByRole("button", { name: "Reset" }).evaluate((button) => (button.tabIndex = -1));
  await page.getByRole("heading").evaluate((heading) => {
    heading.style.color = "light-dark(black, #222)";
  });
  assert.deepEqual(
    (await audit(page)).map((fault) => fault.split(":")[0]),
    ["color-contrast (dark)", "out-of-reach"],
  );
});
