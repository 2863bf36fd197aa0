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
  const app = project({ site: readFiles(path.join(sites, name)) });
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
