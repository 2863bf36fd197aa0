import assert from "node:assert/strict";
import { launchChromium } from "../../../tools/chromium.mjs";
import { serve, strictPolicy } from "../../../tools/serve.mjs";
import { pageTest, sites } from "../browser.mjs";
import { openProbe, probeTest } from "./probe.mjs";

const [LOCAL, SESSION] = [false, true];

probeTest("each area keeps its own text", async ({ page, call }) => {
  const text = "\uFEFFnaïve\0\r\n🧶";
  await call("store", LOCAL, "clé", text);
  await call("store", SESSION, "clé", "");
  assert.deepEqual(await page.evaluate(() => [localStorage.clé, sessionStorage.clé]), [text, ""]);
  assert.equal(await call("stored", LOCAL, "clé"), text);
  assert.equal(await call("stored", SESSION, "clé"), "");
  await call("forget", SESSION, "clé");
  assert.equal(await call("stored", SESSION, "clé"), null);
  assert.equal(await call("stored", LOCAL, "clé"), text);
});

probeTest("persisted state outlasts the page", async ({ page, call }) => {
  await call("set note", "kept");
  assert.equal(await (await openProbe(page)).next("note"), "kept");
});

probeTest("a change in another tab is followed", async ({ page, next, t }) => {
  const tab = await page.context().newPage();
  t.after(() => tab.close());
  const other = await openProbe(tab);
  await other.call("store", LOCAL, "another key", '"not the note"');
  await other.call("set note", "from afar");
  assert.deepEqual([await next("note"), await next("note")], ["", "from afar"]);
});

probeTest("full storage fails, keeps what it had, and recovers", async ({ call }) => {
  const tooMuch = "x".repeat(6_000_000);
  await call("set note", "small");
  await assert.rejects(call("store", LOCAL, "note", tooMuch), /resource-limit: /);
  await call("set note", tooMuch);
  assert.match(await call("note failure"), /^resource-limit: /);
  assert.equal(await call("stored", LOCAL, "note"), '"small"');
  await call("set note", "fits");
  assert.equal(await call("note failure"), null);
});

async function assertUnavailable({ call, heard }) {
  await assert.rejects(call("stored", LOCAL, "a"), /unavailable: /);
  await assert.rejects(call("store", LOCAL, "a", "b"), /unavailable: /);
  await call("set note", "in memory");
  assert.match(await call("note failure"), /^unavailable: /);
  assert.deepEqual(await heard("note"), ["", "in memory"]);
}

pageTest("an app runs in a sandbox that denies it storage", async ({ page, t }) => {
  const headers = {
    "Content-Security-Policy": `${strictPolicy}; sandbox allow-scripts`,
    "Access-Control-Allow-Origin": "*",
  };
  const server = await serve(sites, { headers });
  t.after(() => server.close());
  await assertUnavailable(await openProbe(page, `${server.url}probe/`));
});

probeTest("an app runs in a browser whose storage is turned off", async ({ page, t }) => {
  const browser = await launchChromium({ args: ["--disable-local-storage"] });
  t.after(() => browser.close());
  await assertUnavailable(await openProbe(await browser.newPage(), page.url()));
});
