import assert from "node:assert/strict";
import { builtAndCloned, sceneTest } from "./browser.mjs";
import { caret, compose, computed, properties } from "./inspect.mjs";

const values = (page) =>
  properties(page, "input:not([type]), [type=number], textarea, select", "value");
const checked = (page) => properties(page, "input:checked", "id");
const model = (page) => page.textContent("output");

builtAndCloned("form", "each kind of field shows, sets and resets its signal", async (tools) => {
  const { page, timers } = tools;
  async function assertUntouched() {
    assert.deepEqual(await values(page), ["first", "one\ntwo", "1.5", "3", "pear"]);
    assert.deepEqual(await checked(page), ["agreed", "large"]);
    assert.equal(await model(page), "first|one\ntwo|1.5|3|true|2|pear");
  }
  await assertUntouched();

  await page.fill("#text", "é");
  await page.fill("#notes", "a\nb");
  await page.fill("#number", "-0.25");
  await page.fill("#count", "");
  await page.click("#agreed");
  await page.click("#small");
  await page.press("select", "ArrowUp");
  await timers();
  assert.equal(await model(page), "é|a\nb|-0.25|-1|false|1|fig");
  assert.deepEqual(await values(page), ["é", "a\nb", "-0.25", "", "fig"]);
  assert.deepEqual(await checked(page), ["small"]);

  // The second time, no signal changes, but the browser empties the fields all the same.
  for (let resets = 0; resets < 2; resets++) {
    await page.click("text=Reset");
    await timers();
    await assertUntouched();
  }
});

builtAndCloned("form", "a submission stays on the page", async ({ page, said }) => {
  await page.fill("#text", "one");
  await page.keyboard.press("Enter");
  await page.click("text=Send");
  assert.deepEqual(await said(), ["sent one", "sent one"]);
  assert.ok(page.url().endsWith("/page/"));
});

sceneTest("form", "a prevented reset changes nothing", async ({ page, timers }) => {
  await page.evaluate(() => addEventListener("reset", (event) => event.preventDefault()));
  await page.fill("#text", "kept");
  await page.click("text=Reset");
  await timers();
  assert.match(await model(page), /^kept\|/);
});

sceneTest(
  "formless",
  "a reset of the page's own form reaches an app inside it",
  async ({ page, timers }) => {
    await page.fill("input", "typed");
    await page.evaluate(() => document.forms[0].reset());
    await timers();
    assert.equal(await page.inputValue("input"), "first");
  },
  { container: "#in-form" },
);

sceneTest("form", "a number is left as typed, unless it does not fit", async ({ page, timers }) => {
  await page.fill("#number", "");
  await page.keyboard.type("2.050");
  await page.fill("#count", "4.5");
  await page.keyboard.press("Tab");
  await timers();
  assert.deepEqual(await properties(page, "[type=number]", "value"), ["2.050", "3"]);
  assert.match(await model(page), /\|2\.05\|3\|/);
});

sceneTest("form", "typing in the middle keeps the caret", async ({ page }) => {
  await page.press("#text", "Home");
  await page.keyboard.type("ab");
  assert.deepEqual(await caret(page), ["text", 2, 2]);
  assert.match(await model(page), /^abfirst\|/);
});

builtAndCloned("stubborn", "a change that the model refuses is undone", async (tools) => {
  const { page, tell, timers } = tools;
  await page.fill("#text", "typed");
  await page.fill("textarea", "typed");
  await page.press("select", "ArrowUp");
  await page.click("#box");
  await page.click("#a");
  await timers();
  assert.deepEqual(await values(page), ["b", "b", "b"]);
  assert.deepEqual(await checked(page), ["box", "b"]);

  await tell("set", "a");
  assert.deepEqual(await values(page), ["a", "a", "a"]);
  assert.deepEqual(await checked(page), ["a"]);
});

sceneTest("stubborn", "what a prevented click's handler wrote stands", async ({ page, timers }) => {
  await page.locator(".scene").evaluate((scene) => {
    const next = { a: "c", box: "b" };
    scene.addEventListener("click", (event) => {
      event.preventDefault();
      window.stage.send(scene, "set", next[event.target.id]);
    });
  });
  await page.click("#a");
  await timers();
  assert.deepEqual(await checked(page), ["c"]);
  await page.click("#box");
  await timers();
  assert.deepEqual(await checked(page), ["box", "b"]);
});

sceneTest("stubborn", "a late echo leaves the caret alone", async ({ page, tell }) => {
  await page.press("#text", "Home");
  await page.keyboard.type("xy");
  await tell("set", "xyb");
  assert.equal(await page.inputValue("#text"), "xyb");
  assert.deepEqual(await caret(page), ["text", 2, 2]);
});

builtAndCloned("stubborn", "a write waits for a composition's end", async ({ page, tell }) => {
  await page.press("#text", "End");
  await compose(page, "に");
  await tell("set", "early");
  await compose(page, "にほ");
  await tell("set", "late");
  assert.deepEqual((await values(page)).slice(0, 2), ["bにほ", "late"]);
  await page.keyboard.insertText("日本");
  assert.equal(await page.inputValue("#text"), "late");
});

sceneTest("form", "a bound field composes undisturbed", async ({ page }) => {
  await page.press("#text", "Home");
  await compose(page, "に");
  await compose(page, "にほ");
  await page.keyboard.insertText("日本");
  assert.match(await model(page), /^日本first\|/);
  assert.deepEqual(await caret(page), ["text", 2, 2]);
});

builtAndCloned("limited", "a value applies once there is a place for it", async (tools) => {
  const { page, tell } = tools;
  const shown = () => properties(page, "select, input", "value");
  assert.deepEqual(await shown(), ["", "", "100"]);
  await tell("options", "a c b");
  await tell("label", "c");
  await tell("max", "200");
  assert.deepEqual(await shown(), ["c", "c", "150"]);
  await tell("options", "b a");
  assert.deepEqual(await shown(), ["", "c", "150"]);
});

builtAndCloned("shadowed", "fields may be named as a form's properties", async (tools) => {
  const { page, tell, timers } = tools;
  await tell("widen");
  assert.equal(await computed(page, ".scene", "width"), "300px");
  await page.fill("[name=style]", "typed");
  await page.evaluate(() => document.forms[0].reset());
  await timers();
  assert.equal(await page.inputValue("[name=style]"), "first");
  await tell("grab");
  assert.equal(await page.locator(".scene:focus").count(), 1);
  await page.locator("main").evaluate((main) => window.stage.send(main, "show", ""));
  assert.equal(await page.locator(".scene").count(), 0);
});
