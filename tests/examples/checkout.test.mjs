// The checkout example's production site, against its own server.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { takeOrder } from "../../examples/checkout/server.mjs";
import { serve } from "../../tools/serve.mjs";
import { pageTest, sites } from "../web/browser.mjs";

const handlers = new Map([["/api/orders", takeOrder]]);
const server = await serve(path.join(sites, "checkout"), { handlers });
after(() => server.close());

async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

pageTest("an order survives a reload and a declined card", async ({ page, errors }) => {
  await page.goto(server.url);
  await submit(page, { Name: "Zoë", Email: "zoe@example.com" });
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await submit(page, { Street: "1 Mill Row", Town: "Ely", Postcode: "CB7 4AA" });
  await page.getByLabel("I accept").check();
  await submit(page, { "Card number": "4000000000000002", Expiry: "829", "Security code": "987" });
  assert.match(await page.getByRole("alert").textContent(), /declined/);
  assert.match((await errors()).join(), /status of 403/);

  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  assert.match(await stored(), /Zoë/);
  assert.doesNotMatch(await stored(), /4000|2029|987/);
  await submit(page, { "Card number": "4242 4242 4242 4242" });
  assert.match(await page.getByTestId("receipt").textContent(), /W-\d{6}/);
  assert.doesNotMatch(await stored(), /Zoë/);
});

pageTest("a message describes its field, and moves nothing", async ({ page }) => {
  await page.goto(server.url);
  const button = page.getByRole("button", { name: "Continue" });
  const before = await button.boundingBox();
  await button.click();
  assert.deepEqual(await button.boundingBox(), before);

  const session = await page.context().newCDPSession(page);
  const { nodes } = await session.send("Accessibility.getFullAXTree");
  const field = nodes.find(({ role, name }) => role?.value === "textbox" && name.value === "Name");
  const state = Object.fromEntries(field.properties.map(({ name, value }) => [name, value.value]));
  assert.deepEqual(
    [field.description.value, state.invalid, state.required, state.focused],
    ["Enter your name", "true", true, true],
  );
});

test("the server refuses what is not an order", async () => {
  const status = async (request) => (await fetch(`${server.url}api/orders`, request)).status;
  assert.equal(await status({}), 405);
  for (const body of ["", "{", "null", "{}"]) {
    assert.equal(await status({ method: "POST", body }), 400);
  }
  assert.equal(await status({ method: "POST", body: " ".repeat(70_000) }), 413);
});
