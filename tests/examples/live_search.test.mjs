// The live-search example's production site, against its own server.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import path from "node:path";
import { searchHandler } from "../../examples/live-search/server.mjs";
import { serve } from "../../tools/serve.mjs";
import { pageTest, sites } from "../web/browser.mjs";

const site = path.join(sites, "live-search");

function searchTest(name, handler, body) {
  pageTest(name, async ({ page, errors }) => {
    const server = await serve(site, { handlers: new Map([["/api/search", handler]]) });
    const field = page.getByLabel("Query");
    /** Waits for this summary, and gives the names under it. */
    async function namesAt(summary) {
      await page.getByRole("status").getByText(summary, { exact: true }).waitFor();
      return page.getByTestId("name").allTextContents();
    }
    try {
      await page.goto(server.url);
      await body({ page, errors, field, namesAt });
    } finally {
      await server.close();
    }
  });
}

const atOnce = searchHandler(async () => {});

searchTest("a search survives a reload", atOnce, async ({ page, field, namesAt }) => {
  await field.pressSequentially("little BEAR");
  await page.waitForURL("**/?q=little%20BEAR");
  assert.deepEqual(await namesAt("1 constellation"), ["Ursa Minor"]);
  await page.reload();
  assert.deepEqual(await namesAt("1 constellation"), ["Ursa Minor"]);
  assert.equal(await field.inputValue(), "little BEAR");

  await field.fill("fish & chips");
  assert.deepEqual(await namesAt("Nothing matches “fish & chips”."), []);
  await field.fill("bootes");
  assert.deepEqual(await namesAt("1 constellation"), ["Boötes"]);
  await field.fill("e");
  await namesAt("88 constellations");
});

const slow = new EventEmitter();

searchTest(
  "a newer search aborts a slow one",
  searchHandler(async (query) => {
    if (query !== "c") return;
    slow.emit("asked");
    await once(slow, "released");
  }),
  async ({ page, field, namesAt }) => {
    await Promise.all([once(slow, "asked"), field.fill("c")]);
    const [aborted] = await Promise.all([page.waitForEvent("requestfailed"), field.fill("crown")]);
    assert.match(aborted.url(), /\?q=c$/);
    slow.emit("released");
    assert.deepEqual(await namesAt("2 constellations"), ["Corona Australis", "Corona Borealis"]);
  },
);

searchTest("it waits out a lost connection", atOnce, async ({ page, field, namesAt }) => {
  await field.waitFor();
  await page.context().setOffline(true);
  try {
    await field.fill("swan");
    await page.waitForURL("**/?q=swan");
    assert.deepEqual(await namesAt("You are offline. Searching resumes when you are back."), []);
  } finally {
    await page.context().setOffline(false);
  }
  assert.deepEqual(await namesAt("1 constellation"), ["Cygnus"]);
});

let broken = true;

searchTest(
  "a server's error can be tried again",
  (request, response) => (broken ? response.writeHead(500).end() : atOnce(request, response)),
  async ({ page, errors, field, namesAt }) => {
    await field.fill("lyre");
    assert.equal(await page.getByTestId("reason").textContent(), "the server answered 500");
    assert.match((await errors()).join(), /status of 500/);
    broken = false;
    await page.getByRole("button", { name: "Try again" }).click();
    assert.deepEqual(await namesAt("1 constellation"), ["Lyra"]);
  },
);
