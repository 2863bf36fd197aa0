// What specs cannot give the gallery's controls: a real locale, and a pointer at any place.

import assert from "node:assert/strict";
import { pageTest } from "./browser.mjs";

// It is then 31 March in New York, and 1 April further east.
const NOW = new Date("2025-04-01T01:00:00Z");

const cases = [
  ["de-DE", "America/New_York", "1234,5", "14.814,00", "14.04.2025", "April 2025", "Montag"],
  ["fr-FR", "Europe/Paris", "1 234,5", "14\u202f814,00", "15/04/2025", "avril 2025", "lundi"],
  ["en-IN", "Asia/Kolkata", "1,00,000", "12,00,000.00", "15/04/2025", "April 2025", "Sunday"],
  ["ja-JP", "Asia/Tokyo", "1234.5", "14,814.00", "2025/04/15", "2025年4月", "日曜日"],
];

for (const [tag, timezoneId, price, total, arrival, month, firstWeekday] of cases) {
  pageTest(`numbers and dates are those of ${tag}`, async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Emulation.setUserAgentOverride", { userAgent: "", acceptLanguage: tag });
    await session.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(NOW);
    await page.goto("/gallery/#controls");

    await page.getByLabel("Price").fill(price);
    assert.equal(await page.getByTestId("total").textContent(), `Total $${total}`);
    assert.equal(await page.getByLabel("Check in").inputValue(), arrival);
    await page.getByLabel("Check in").press("Alt+ArrowDown");
    const weekdays = page.getByRole("grid", { name: month, exact: true }).getByRole("columnheader");
    assert.equal(await weekdays.first().getAttribute("aria-label"), firstWeekday);
  });
}

pageTest("a slider follows a real pointer, even off its track", async ({ page }) => {
  await page.goto("/gallery/#controls");
  const slider = page.getByRole("slider", { name: "Volume" });
  const reaches = (value) => slider.and(page.locator(`[aria-valuenow="${value}"]`)).waitFor();
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await reaches(50);
  await page.mouse.down();
  await page.mouse.move(x - 50, y + 200);
  await reaches(0);
  await page.mouse.up();
  await page.keyboard.press("ArrowRight");
  await reaches(1);
});
