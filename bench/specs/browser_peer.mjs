// group.mjs's spec in Playwright, on the same site. As in its test runner, each worker has one
// browser and each test a fresh context. Checks read once, since a retrying one is slow to fail.

/** @import { Page } from "playwright-core" */
/** @import { Verdict } from "../verdicts.mjs" */

/**
 * @param {Page} page
 * @param {Verdict} spec
 */
async function passes(page, [title, allChecked]) {
  const left = page.getByTestId("left");
  await page.getByLabel("New todo").fill(title);
  await page.keyboard.press("Enter");
  if ((await left.textContent()) !== "1 item left") return false;
  await page.getByLabel(title).dispatchEvent("click");
  if ((await left.textContent()) !== "0 items left") return false;
  return (await page.getByLabel("Mark all as complete").isChecked()) === allChecked;
}

/**
 * @param {string} url
 * @param {Verdict[]} specs
 */
export async function runInPlaywright(url, specs) {
  // Imported late, since the other groups do not install Playwright.
  const { launchChromium } = await import("../../tools/chromium.mjs");
  // The same program that `weft spec` starts.
  const browser = await launchChromium({ program: "chromium" });
  /** @type {Verdict[]} */
  const verdicts = [];
  try {
    for (const spec of specs) {
      const page = await browser.newPage();
      await page.goto(url);
      verdicts.push([spec[0], await passes(page, spec)]);
      await page.close();
    }
  } finally {
    await browser.close();
  }
  return verdicts;
}
