// Real sites, bundled and then opened in Chromium far from a server's root.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { serve } from "../../tools/serve.mjs";
import { pageTest, sites } from "../web/browser.mjs";
import { openProbe } from "../web/services/probe.mjs";
import { project, readFiles } from "./project.mjs";

const deep = "/a/deep/path/";

/** Bundles and serves a built site, and gives the server's origin. `route` gets its page too. */
async function serveBundle(t, name, { base = deep, args, route } = {}) {
  const built = readFiles(path.join(sites, name));
  // Plain fonts take seconds to compress, so one that is already packed stands in for them.
  const packed = Object.keys(built).find((file) => file.endsWith(".woff2"));
  for (const file in built) if (/\.[ot]tf$/.test(file)) built[file] = built[packed];
  const app = project({ site: built });
  app.bundle(args);
  const site = path.join(app.dist, "site");
  const unhashed = Object.keys(readFiles(site)).filter(
    (file) => !/[.-][0-9a-f]{8,}[./]/.test(file),
  );
  assert.deepEqual(unhashed, ["index.html", "index.html.br", "index.html.gz"]);

  const page = fs.readFileSync(path.join(site, "index.html"));
  const sendPage = (_, response) => response.setHeader("Content-Type", "text/html").end(page);
  const server = await serve({ [base]: site }, { handlers: new Map([[route, sendPage]]) });
  t.after(() => server.close());
  return new URL(server.url).origin;
}

pageTest("the counter counts", async ({ page, t }) => {
  await page.goto((await serveBundle(t, "counter")) + deep);
  await page.getByRole("button", { name: "Increment" }).click();
  assert.equal(await page.getByTestId("count").textContent(), "1");
});

pageTest("a page of the app's own has its style sheet", async ({ page, t }) => {
  await page.goto((await serveBundle(t, "keyed-table")) + deep);
  await page.click("#run");
  assert.equal(await page.locator("tbody > tr").count(), 1000);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).fontSize), "15px");
});

for (const [name, base, args] of [
  ["its BASE_PATH", "/probe/", []],
  ["another --base", deep, ["--base", deep]],
]) {
  pageTest(`services, a script and a Worker work at a route under ${name}`, async ({ page, t }) => {
    const route = `${base}posts/7`;
    const origin = await serveBundle(t, "probe", { base, args, route });
    const { call, next } = await openProbe(page, origin + route);
    assert.equal(await next("location"), "/posts/7");

    await call("count primes", 100_000);
    let state, value;
    while (state !== "done" && state !== "failed") [state, , value] = await next("work");
    assert.deepEqual([state, value], ["done", 9592]);
  });
}

for (const [name, args, route] of [
  ["with no setting", [], deep],
  ["at a route", ["--base", deep], `${deep}posts/7`],
]) {
  pageTest(`images, fonts, style sheets and the icon load ${name}`, async ({ page, t }) => {
    await page.goto((await serveBundle(t, "album", { args, route })) + route);
    for (const name of ["Logo", "Map"]) {
      await page.getByRole("img", { name }).evaluate((image) => image.decode());
    }
    const tile = await page
      .getByTestId("tiled")
      .evaluate((box) => getComputedStyle(box).background);
    assert.match(tile, /\/a\/deep\/path\/assets-\w+\/.*tile\.svg/);
    assert.equal(
      await page.evaluate(async () => (await document.fonts.load("9px Packed")).length),
      1,
    );
    const icon = page.locator("link[rel=icon]");
    assert.equal(await icon.evaluate(async ({ href }) => (await fetch(href)).status), 200);
  });
}
