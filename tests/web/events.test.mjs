import assert from "node:assert/strict";
import { builtAndCloned, sceneTest, stageTest } from "./browser.mjs";
import { compose, properties } from "./inspect.mjs";

builtAndCloned("options", "each listener option does its job", async ({ page, said, errors }) => {
  async function click(selector) {
    await page.click(selector);
    return (await said()).join(" ");
  }
  assert.equal(await click("#plain"), "capture plain bubble");
  assert.equal(await click("#prevent"), "capture prevent bubble");
  assert.equal(await click("#prevents"), "capture bubble");
  assert.equal(await click("#stop"), "capture stop");
  assert.equal(await click("#stops"), "capture");
  assert.equal(await click("#once"), "capture once bubble");
  assert.equal(await click("#once"), "capture bubble");

  assert.equal(await click("#self b"), "capture bubble");
  assert.equal(await click("#self"), "capture self bubble", "a child's click spends no `once`");
  assert.equal(await click("#self"), "capture bubble");

  await click("#passive");
  assert.match((await errors()).join(), /preventDefault inside passive/);
  assert.deepEqual(await properties(page, ":checked", "id"), ["plain", "stop", "passive", "stops"]);
});

builtAndCloned("keys", "a key comes with its code and modifiers", async ({ page, said }) => {
  await page.focus("input");
  const chords = {
    a: "a KeyA",
    "Control+b": "ctrl+b KeyB",
    "Shift+KeyC": "shift+C KeyC",
    "Alt+d": "alt+d KeyD",
    "Meta+e": "meta+e KeyE",
    "Control+Shift+Alt+Meta+ArrowUp": "ctrl+shift+alt+meta+ArrowUp ArrowUp",
  };
  for (const [chord, line] of Object.entries(chords)) {
    await page.keyboard.press(chord);
    assert.equal((await said()).at(-1), line);
  }

  await page.keyboard.down("z");
  await page.keyboard.down("z");
  await page.dispatchEvent("input", "keydown", { key: "ü", code: "BracketLeft" });
  await compose(page, "に");
  await page.keyboard.press("F2");
  assert.deepEqual(await said(), ["z KeyZ", "z KeyZ repeat", "ü BracketLeft", "F2 F2 composing"]);
});

builtAndCloned("keys", "a shortcut replaces its key's default", async ({ page, said }) => {
  await page.press("input", "Shift+KeyX");
  assert.equal((await said()).at(-1), "shortcut");
  await page.press("input", "x");
  assert.equal(await page.inputValue("input"), "x");
});

builtAndCloned(
  "pointer",
  "the pointer comes with its place and buttons",
  async ({ page, said }) => {
    await page.mouse.move(300, 300);
    await said();
    await page.mouse.click(30, 40);
    await page.keyboard.down("Shift");
    await page.mouse.click(10.5, 20, { button: "middle" });
    await page.mouse.move(300, 300);
    assert.deepEqual(await said(), [
      "enter",
      "down at 30,40 button 0 of 1 pointer 1",
      "up at 30,40 button 0 of 0 pointer 1",
      "shift+down at 10.5,20 button 1 of 4 pointer 1",
      "shift+up at 10.5,20 button 1 of 0 pointer 1",
      "leave",
    ]);
  },
);

builtAndCloned("wheel", "the wheel comes with its deltas", async ({ page, said, frame }) => {
  // Only after a frame does the compositor know where the page listens for the wheel.
  await frame();
  await page.mouse.move(30, 40);
  await page.keyboard.down("Alt");
  await page.mouse.wheel(5, -120);
  await frame();
  assert.deepEqual(await said(), ["alt+5,-120 at 30,40"]);
});

builtAndCloned("payloads", "input comes with its field's state", async ({ page, said }) => {
  await page.fill("#text", "é😀");
  await compose(page, "に");
  assert.deepEqual(await said(), ["é😀 NaN", "é😀に NaN composing"]);
  await page.fill("#number", "2.50");
  await page.fill("#date", "2025-06-01");
  await page.click("#box");
  assert.deepEqual(await said(), ["2.50 2.5", "2025-06-01 NaN", "on NaN checked"]);
});

builtAndCloned("payloads", "a custom event's detail is text or JSON", async ({ tell, said }) => {
  const cycle = {};
  cycle.self = cycle;
  for (const detail of ["text", { a: [1, "é"] }, 0, false, null, cycle, 1n]) {
    await tell("custom", detail);
  }
  assert.deepEqual(await said(), ["[text]", '[{"a":[1,"é"]}]', "[0]", "[false]", "[]", "[]", "[]"]);
});

builtAndCloned("payloads", "a scroll comes with its offsets", async ({ page, said, frame }) => {
  await page.locator("#scroller").evaluate((scroller) => scroller.scrollTo(30, 70));
  await frame();
  assert.deepEqual(await said(), ["30,70"]);
});

builtAndCloned("sizes", "a border box's size is observed", async ({ page, said, frame }) => {
  await frame();
  assert.deepEqual(await said(), ["110x30", "once"]);
  await page.locator(".scene div").evaluateAll((all) => {
    for (const { style } of all) style.width = "50px";
  });
  await frame();
  assert.deepEqual(await said(), ["60x30"]);
});

sceneTest("rows", "an ancestor that stops a click is too late", async ({ page, said }) => {
  await page.locator("ul").evaluate((list) => {
    list.addEventListener("click", (event) => {
      event.stopImmediatePropagation();
      console.log("stopped");
    });
  });
  // The first row is built, and the others are clones.
  await page.click("li:has(#a) button");
  await page.click("li:has(#c) button");
  assert.deepEqual(await said(), ["click a", "stopped", "click c", "stopped"]);
});

builtAndCloned("shifting", "rows before a listener leave it in place", async ({ page, said }) => {
  await page.click("i >> nth=0");
  assert.deepEqual(await said(), []);
  await page.click("button");
  assert.deepEqual(await said(), ["go"]);
});

stageTest("a custom element may add children to a clone", async ({ page, show, said }) => {
  await page.evaluate(() => {
    class Panel extends HTMLElement {
      connectedCallback() {
        this.prepend(document.createElement("hr"));
      }
    }
    customElements.define("x-panel", Panel);
  });
  await show("custom-element", { cloned: true });
  await page.click("button");
  assert.deepEqual(await said(), ["go"]);
});
