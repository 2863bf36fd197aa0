import assert from "node:assert/strict";
import { builtAndCloned, sceneTest, stageTest } from "./browser.mjs";
import { computed, focusedId, properties } from "./inspect.mjs";

builtAndCloned("attributes", "attributes and classes come and go", async ({ page, tell }) => {
  const attributes = () =>
    page.locator("button").evaluate((button) => ({
      ...Object.fromEntries([...button.attributes].map(({ name, value }) => [name, value])),
      class: [...button.classList].sort().join(" "),
    }));
  const bare = { class: "scene", "aria-pressed": "false" };
  assert.deepEqual(await attributes(), bare);
  await tell("set", "a");
  await tell("set", " b\tc ");
  assert.deepEqual(await attributes(), {
    class: "b c lit on scene",
    "aria-pressed": "true",
    disabled: "",
    title: " b\tc ",
  });
  await tell("set", "");
  assert.deepEqual(await attributes(), bare);
});

builtAndCloned("drawing", "a link takes its parent's namespace", async ({ page, tell }) => {
  await tell("more");
  const kinds = await page.locator("a").evaluateAll((links) => {
    return links.map((link) => `${link.id} ${link.constructor.name}`);
  });
  assert.deepEqual(kinds, [
    "outside HTMLAnchorElement",
    "outside-later HTMLAnchorElement",
    "inside SVGAElement",
    "inside-later SVGAElement",
    "foreign HTMLAnchorElement",
    "foreign-later HTMLAnchorElement",
  ]);
  assert.equal(await page.locator("#inside").evaluate((link) => link.href.baseVal), "#there");
  assert.equal(await page.locator("svg").evaluate((svg) => svg.viewBox.baseVal.width), 30);
});

builtAndCloned("focusing", "a ref or autofocus moves the focus", async ({ page, tell }) => {
  assert.equal(await focusedId(page), "");
  for (const id of ["near", "late", "auto", "near"]) {
    await tell(id);
    assert.equal(await focusedId(page), id);
  }
});

builtAndCloned("focusing", "a ref scrolls into view", async ({ page, tell }) => {
  const inView = async () =>
    (await page.locator("#far").boundingBox()).y < page.viewportSize().height;
  assert.equal(await inView(), false);
  await tell("far");
  assert.equal(await inView(), true);
});

builtAndCloned("portals", "a portal is outside the app, and ends with its owner", async (tools) => {
  const { page, tell } = tools;
  for (let times = 0; times < 2; times++) {
    await tell("open");
    assert.equal(await page.locator("body > :last-child > #popup").count(), 1);
    assert.equal(await computed(page, "#popup", "width"), "123px");
    assert.equal(await focusedId(page), "popup");
    await page.click("#popup");
    assert.equal(await page.locator("#popup").count(), 0);
  }
});

stageTest("a portal follows an app that is mounted in the body", async ({ page }) => {
  await page.evaluate(() => {
    const { app, send } = window.stage;
    const { unmount } = app.mount(document.body);
    send(document.querySelector("main"), "open-with", "portals");
    unmount();
    app.mount(document.body);
  });
  assert.deepEqual(await properties(page, "main, #popup", "localName"), ["main", "button"]);
});

sceneTest(
  "embedding",
  "an attribute that the page's policy refuses stops no commit",
  async (tools) => {
    const { page, tell, errors } = tools;
    await tell("set", "#second");
    assert.equal(await page.textContent("p"), "#second");
    assert.match((await errors()).join(), /TrustedScriptURL/);
  },
);
