// The album's site in Chromium: as its own page, and in another's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { eventually, Session } from "../desktop/session.mjs";
import { handlers, pageTest, sites } from "../web/browser.mjs";
import { assertPictures, ICON_COLOR, TILED } from "./album.mjs";

function servePage(address, html) {
  handlers.set(address, (request, response) =>
    response.writeHead(200, { "Content-Type": "text/html" }).end(html),
  );
}

/** Waits until the page shows each picture, and the one that its style sheet gives. */
function showsAll(page, t) {
  const session = new Session(t);
  return eventually(async () => {
    const file = session.write("page.png", await page.screenshot());
    const screenshot = session.picture("convert", [file]);
    assertPictures(screenshot);
    assert.deepEqual(screenshot.patchOf(TILED.color), TILED.rect);
  });
}

const sheetCount = (page) => page.locator('link[href*="assets-"][rel=stylesheet]').count();

pageTest("its own page has its pictures, style sheet, icon and data", async ({ page, t }) => {
  await page.goto("/album/");
  await showsAll(page, t);
  assert.equal(await sheetCount(page), 1);

  const icon = await page.locator("link[rel=icon]").evaluate((link) => link.href);
  assert.match(await (await fetch(icon)).text(), new RegExp(ICON_COLOR.toString(16)));

  await page.getByRole("button", { name: "Read" }).click();
  await page.getByText("Bonjour").waitFor();
});

pageTest("assets are found from a deep route", async ({ page, t }) => {
  // What BASE_PATH would have written.
  const html = readFileSync(path.join(sites, "album/index.html"), "utf8");
  servePage("/album/a/b/c", html.replace(/(href|src)="/g, "$&/album/"));
  await page.goto("/album/a/b/c");
  await showsAll(page, t);
});

servePage("/else/where", '<!doctype html><link rel="icon" href="data:,"><div></div><div></div>');

for (const inShadow of [false, true]) {
  const place = inShadow ? "a shadow root" : "another page";
  pageTest(`in ${place}, the style sheet lasts as long as a mount does`, async ({ page, t }) => {
    await page.goto("/else/where");
    await page.evaluate(async (inShadow) => {
      document.body.style.margin = "0";
      const { load } = await import("/album/weft.js");
      const app = await load("/album/app.wasm");
      const holder = document.querySelector("div");
      const container = inShadow ? holder.attachShadow({ mode: "open" }) : holder;
      window.mounts = [app.mount(container), app.mount(container)];
      window.mounts[0].unmount();
      window.mounts[0].unmount();
    }, inShadow);
    await showsAll(page, t);
    assert.equal(await sheetCount(page), 1);
    assert.equal(await page.locator("head > link[rel=stylesheet]").count(), inShadow ? 0 : 1);
    await page.waitForFunction(() => [...document.fonts].some((font) => font.status === "loaded"));

    await page.evaluate(() => window.mounts[1].unmount());
    assert.equal(await sheetCount(page), 0);
  });
}
