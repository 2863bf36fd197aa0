// For each example, a way through what it can show. `check` is called at each stop.

import { takeOrder } from "../../examples/checkout/server.mjs";
import { searchHandler } from "../../examples/live-search/server.mjs";
import { handlers } from "../web/browser.mjs";

handlers.set("/checkout/api/orders", takeOrder);
handlers.set(
  "/live-search/api/search",
  searchHandler(async () => {}),
);

async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

export const tours = {
  async checkout({ page, open, check }) {
    await open();
    await submit(page, { Email: "nowhere" });
    await check("with faults");
    await submit(page, { Name: "Zoë", Email: "zoe@example.com" });
    await check("delivery");
    await submit(page, { Street: "1 Mill Row", Town: "Ely", Postcode: "CB7 4AA" });
    await check("payment");
    await page.getByLabel("I accept").check();
    await submit(page, {
      "Card number": "4242424242424242",
      Expiry: "829",
      "Security code": "987",
    });
    await page.getByTestId("receipt").waitFor();
    await check("receipt");
  },
  async counter({ page, open, check }) {
    await open();
    await page.getByRole("button", { name: "Increment" }).hover();
    await check("start");
  },
  async "live-search"({ page, open, check }) {
    await open();
    await page.getByLabel("Query").fill("bear");
    await page.getByText("Ursa Minor").waitFor();
    await check("results");
  },
  async "notes-editor"({ page, open, check }) {
    await open();
    await page.getByLabel("Note").fill("Draft");
    await check("editing");
    await page.getByRole("button", { name: "New" }).click();
    await check("asking");
  },
  async spreadsheet({ page, open, check }) {
    await open();
    await page.getByTestId("B2").dblclick();
    // The empty rows are all alike, and axe would take half a minute over them.
    await page.locator("[role=row]:nth-child(n+12)").evaluateAll((rows) => {
      for (const row of rows) row.remove();
    });
    await check("editing");
  },
  async "task-board"({ page, open, check }) {
    await open();
    await page.getByRole("button", { name: "Delete Tidy the icons" }).click();
    await page.getByRole("button", { name: "Move Speed up search" }).press("Space");
    await page.keyboard.press("ArrowLeft");
    await check("moving");
    await page.getByRole("button", { name: "Edit Fix the sign-in loop" }).click();
    await check("editing");
  },
  async todo({ page, open, check }) {
    await open();
    await submit(page, { "New todo": "Buy milk" });
    await submit(page, { "New todo": "Buy eggs" });
    await page.getByLabel("Buy milk").check();
    await page.getByText("Buy eggs").dblclick();
    await check("editing");
  },
};
