import assert from "node:assert/strict";
import { pageTest } from "../browser.mjs";

pageTest("an app that uses one service runs with it alone", async ({ page }) => {
  await page.goto("/ticker/");
  await page.getByText("Rung: true").waitFor();
  assert.equal(await page.title(), "ticker");
});
