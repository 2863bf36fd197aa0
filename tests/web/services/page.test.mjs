import assert from "node:assert/strict";
import { embeddedTest, probeIn, probeTest } from "./probe.mjs";

const addressOf = (page) => page.evaluate(() => location.href.slice(location.origin.length));

probeTest("the app's moves and the browser's share one history", async (tools) => {
  const { page, call, next, heard } = tools;
  assert.equal(await next("location"), "/");
  await call("push", "/posts/7?tab=all");
  await call("push", "/draft");
  await call("replace", "/posts/caf%C3%A9#top");
  assert.deepEqual(await heard("location"), ["/posts/7?tab=all", "/draft", "/posts/caf%C3%A9#top"]);
  assert.equal(await addressOf(page), "/probe/posts/caf%C3%A9#top");

  await page.goBack();
  assert.equal(await next("location"), "/posts/7?tab=all");
  await call("back");
  assert.equal(await next("location"), "/");
  await call("forward");
  assert.equal(await next("location"), "/posts/7?tab=all");
  await page.evaluate(() => (location.hash = "typed"));
  assert.equal(await next("location"), "/posts/7?tab=all#typed");
});

probeTest(
  "a deep link loads the app at its route, and so does a reload",
  async ({ page, call, next }) => {
    assert.equal(await next("location"), "/posts/v1.2/?q=a%20b#end");
    assert.equal(await call("href", "/about?x=1"), "/probe/about?x=1");
    await call("push", "/a/b/c");
    await page.reload();
    assert.equal(await (await probeIn(page)).next("location"), "/a/b/c");
  },
  { url: "/probe/posts/v1.2/?q=a%20b#end" },
);

probeTest(
  "index.html is the app's root, and stays in the address",
  async ({ page, call, next }) => {
    assert.equal(await next("location"), "/");
    await call("push", "#/active");
    assert.equal(await addressOf(page), "/probe/index.html#/active");
  },
  { url: "/probe/index.html" },
);

probeTest("no address leads off the site or above its base", async ({ page, call, errors }) => {
  await call("push", "//elsewhere.invalid/");
  assert.match((await errors()).join(), /^weft: bad-address: /);
  assert.equal(await addressOf(page), "/probe/");
  for (const address of ["/../above", "/a/%2e%2E/../../above"]) {
    await call("push", "/");
    await call("push", address);
    assert.equal(await addressOf(page), "/probe/above");
  }
});

embeddedTest(
  "a page that hosts the app can name its base",
  async ({ page, call }) => {
    await call("push", "/cart");
    assert.equal(await addressOf(page), "/page/cart");
  },
  { load: { base: "/page" } },
);

probeTest("the title is text", async ({ page, call }) => {
  await call("title", "<b>Café</b> & 🧶");
  assert.equal(await page.title(), "<b>Café</b> & 🧶");
});

probeTest("online follows the network", async ({ page, next, run, errors }) => {
  const context = page.context();
  assert.equal(await next("online"), true);
  await context.setOffline(true);
  assert.equal(await next("online"), false);
  assert.match((await run("get", "page.css")).failed, /^network: /);
  assert.match((await errors()).join(), /INTERNET_DISCONNECTED/);
  await context.setOffline(false);
  assert.equal(await next("online"), true);
});

probeTest("the clipboard holds text, if the user allows it", async ({ page, run }) => {
  const context = page.context();
  await context.grantPermissions([]);
  assert.match((await run("paste")).failed, /^permission-denied: /);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  assert.equal(await run("copy", "naïve\n🧶"), true);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "naïve\n🧶");
  await page.evaluate(() => navigator.clipboard.writeText("from the page"));
  assert.equal(await run("paste"), "from the page");
});

probeTest("a move scrolls to its fragment, or to a new path's top", async ({ page, call }) => {
  await page.evaluate(() => {
    const far = Object.assign(document.createElement("p"), { id: "é+&" });
    Object.assign(far.style, { marginTop: "5000px", height: "5000px" });
    document.body.append(far);
  });
  await call("push", "#é+&");
  assert.ok((await page.evaluate(() => scrollY)) >= 5000);
  await call("push", "/other#100%");
  assert.equal(await page.evaluate(() => scrollY), 0);
});

probeTest("the app closes its window with no question, whatever guards it", async ({ page }) => {
  const opening = page.waitForEvent("popup");
  await page.evaluate(() => void window.open("/probe/"));
  const popup = await opening;
  await popup.waitForLoadState();
  const { call } = await probeIn(popup);
  const asked = [];
  popup.on("dialog", (dialog) => asked.push(dialog.accept()));
  await call("guard");
  // A browser asks only in a page that the user has touched.
  await popup.getByRole("button").click();
  const closing = popup.waitForEvent("close");
  await popup.evaluate(() => void setTimeout(() => window.probe.app.call("close")));
  await closing;
  assert.equal(asked.length, 0);
});
