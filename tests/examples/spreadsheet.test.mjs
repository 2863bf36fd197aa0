// What the spreadsheet's specs cannot see: where things are, once the sheet has scrolled.

import assert from "node:assert/strict";
import { pageTest } from "../web/browser.mjs";

pageTest("the selected cell and its headers stay in view, and in line", async ({ page }) => {
  await page.goto("/spreadsheet/");
  await page.getByTestId("A1").click();

  async function expectInView(column, row) {
    // The headers follow a scroll event, which comes before the next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const [grid, cell, above, beside] = await Promise.all(
      [
        page.getByLabel("Sheet"),
        page.getByTestId(column + row),
        page.locator(`[role=columnheader]:text-is("${column}")`),
        page.locator(`[role=rowheader]:text-is("${row}")`),
      ].map((locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON())),
    );
    assert.deepEqual([above.left, above.bottom], [cell.left, grid.top]);
    assert.deepEqual([beside.left, beside.top], [grid.left, cell.top]);
    // The scroll position is a whole number of pixels, and the grid's edges need not be.
    const margins = [
      cell.left - beside.right,
      cell.top - grid.top,
      grid.right - cell.right,
      grid.bottom - cell.bottom,
    ];
    assert.ok(Math.min(...margins) > -1, `${column}${row} has margins of ${margins}`);
  }

  await page.keyboard.press("Control+End");
  await expectInView("Z", 100);
  for (let step = 0; step < 12; step++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("PageUp");
  await page.keyboard.press("PageUp");
  await expectInView("N", 70);
  await page.keyboard.press("Control+Home");
  await expectInView("A", 1);
});
