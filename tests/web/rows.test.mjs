import assert from "node:assert/strict";
import { sceneTest, stageTest } from "./browser.mjs";
import { caret, compose, properties } from "./inspect.mjs";

const dropMoveBefore = (page) => page.evaluate(() => delete Element.prototype.moveBefore);

for (const native of [true, false]) {
  const how = `${native ? "with" : "without"} moveBefore`;

  sceneTest("rows", `a moved row keeps its focus and caret, ${how}`, async (tools) => {
    const { page, tell, said, timers } = tools;
    assert.ok(await page.evaluate(() => "moveBefore" in Element.prototype));
    if (!native) await dropMoveBefore(page);
    await page.focus("#c");
    await page.keyboard.type("1234");
    for (const key of ["ArrowLeft", "Shift+ArrowLeft"]) await page.keyboard.press(key);

    for (const order of ["c a b d", "a b d c"]) {
      await tell("set", order);
      await timers();
      assert.deepEqual(await properties(page, "input", "id"), order.split(" "));
      assert.deepEqual(await caret(page), ["c", 2, 3]);
    }
    await page.keyboard.type("xy");
    assert.equal(await page.inputValue("#c"), "12xy4");
    assert.deepEqual(await said(), ["focus c"]);

    await page.focus("#a");
    assert.deepEqual(await said(), ["blur c", "focus a"], "the moves spent no `once`");
  });

  stageTest(`a moved custom element keeps its focus and is heard, ${how}`, async (tools) => {
    const { page, show, tell, said } = tools;
    if (!native) await dropMoveBefore(page);
    await page.evaluate(() => {
      class Row extends HTMLElement {
        field = this.attachShadow({ mode: "open" }).appendChild(document.createElement("input"));
        connectedCallback() {
          window.stage.send(this, "placed");
        }
      }
      customElements.define("x-row", Row);
    });
    await show("custom-rows");
    assert.deepEqual(await said(), ["placed a", "placed b", "placed c", "placed d"]);
    await page.focus("#d input");
    await tell("set", "d a b c");
    await page.keyboard.type("here");
    assert.equal(await page.inputValue("#d input"), "here");
    assert.deepEqual(await said(), ["placed d"]);
  });
}

sceneTest("rows", "a move that cuts a composition short holds no write back", async (tools) => {
  const { page, tell, timers } = tools;
  await dropMoveBefore(page);
  await page.focus("#d");
  await compose(page, "に");
  await tell("set", "d a b c");
  await page.keyboard.type("x");
  await page.keyboard.press("Enter");
  await timers();
  assert.equal(await page.inputValue("#d"), "");
});

sceneTest("rows", "a removed row hears nothing more", async ({ page, tell, said }) => {
  await page.focus("#b");
  const button = await page.locator("li:has(#b) button").elementHandle();
  await tell("set", "a e c");
  await button.evaluate((removed) => removed.click());
  await page.click("li:has(#e) button");
  assert.deepEqual(await said(), ["focus b", "click e"]);
});

sceneTest("rows", "a duplicate key is named, and the list stays whole", async (tools) => {
  const { page, tell, errors } = tools;
  await tell("set", "a b b");
  assert.match((await errors()).join("\n"), /^weft: duplicate-key: .*"b"[^\n]*$/);
  assert.deepEqual(await properties(page, "input", "id"), ["a", "b", "b"]);
  await tell("set", "b a");
  assert.deepEqual(await properties(page, "input", "id"), ["b", "a"]);
});

sceneTest("long-rows", "rows of several nodes follow any change of keys", async ({ page }) => {
  const steps = await page.locator("ul").evaluate((list) => {
    let seed = 1;
    const random = (below) => (seed = (seed * 48271) % 0x7fffffff) % below;
    return Array.from({ length: 300 }, () => {
      const unused = [..."abcdefgh"];
      const keys = Array.from({ length: random(9) }, () => unused.splice(random(unused.length), 1));
      window.stage.send(list, "set", keys.join(" "));
      return { keys, text: list.textContent, nodes: list.childNodes.length };
    });
  });
  const nodesPerRow = steps[0].nodes / steps[0].keys.length;
  for (const { keys, text, nodes } of steps) {
    assert.equal(text, keys.map((key) => `<${key}${key}>`).join(""));
    assert.equal(nodes, nodesPerRow * keys.length);
  }
});
