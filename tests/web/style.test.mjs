import assert from "node:assert/strict";
import { builtAndCloned, sceneTest } from "./browser.mjs";
import { computed, properties, ruleCount } from "./inspect.mjs";
import { declare, Keyword, keywordCases, Property, propertyCases, State } from "./terms.mjs";

const subject = (page, name) => computed(page, "#subject", name);

/** Holds each declaration to the same one in CSS, as a static style and as a reactive one. */
async function assertMeanings(page, cases) {
  const wrong = await page.locator(".scene").evaluate((scene, cases) => {
    // With no layout, a computed value is what was declared, not the outcome of it.
    scene.hidden = true;
    scene.style.fontFamily = "fantasy";
    scene.style.resize = "both";
    const reference = document.createElement("input");
    reference.type = "checkbox";
    const styleOf = (element) => {
      const style = getComputedStyle(element);
      return [...style].map((name) => style.getPropertyValue(name)).join();
    };
    scene.prepend(reference);
    return cases.flatMap(({ terms, css }) => {
      reference.style.cssText = css;
      if (reference.style.length === 0) return [`not CSS: ${css}`];
      return ["static", "reactive"].flatMap((kind) => {
        window.stage.send(scene, kind, terms);
        const same = styleOf(scene.querySelector("#subject")) === styleOf(reference);
        window.stage.send(scene, kind, "");
        return same ? [] : [`${kind}: ${css}`];
      });
    });
  }, cases);
  assert.deepEqual(wrong, []);
}

sceneTest("styled", "each Property is the CSS one of that name", async ({ page }) => {
  assert.deepEqual(["more", ...Object.keys(propertyCases)], Object.keys(Property));
  await assertMeanings(page, Object.values(propertyCases));
});

sceneTest("styled", "each Keyword is the CSS one that it stands for", async ({ page }) => {
  assert.deepEqual(Object.keys(keywordCases), Object.keys(Keyword));
  await assertMeanings(page, Object.values(keywordCases));
});

/** A style whose `z-index` is the number of the state that wins. */
const marking = (states) =>
  states.map((state) => declare("z_index", `${State[state]}`, state)).join(" ");

const states = Object.keys(State);
const odd = states.filter((_, index) => index % 2 === 1);
const even = states.filter((_, index) => index % 2 === 0);
const arrangements = {
  static: { static: states.toReversed() },
  reactive: { reactive: states.toReversed() },
  mixed: { static: odd, reactive: even },
  "mixed the other way": { static: even, reactive: odd },
};

for (const [name, kinds] of Object.entries(arrangements)) {
  sceneTest("styled", `each State wins over those before it (${name})`, async ({ page, tell }) => {
    for (const [kind, own] of Object.entries(kinds)) await tell(kind, marking(own));
    const set = (values) =>
      page.locator("#subject").evaluate((box, values) => void Object.assign(box, values), values);
    const enter = {
      always: () => set({ ariaCurrent: "false" }),
      hovered: () => page.hover("#subject"),
      pressed: () => page.mouse.down(),
      checked: () => set({ checked: true }),
      current: () => set({ ariaCurrent: "page" }),
      focused: () => page.keyboard.press("a"),
      disabled: () => set({ disabled: true }),
    };
    for (const state of states) {
      await enter[state]();
      assert.equal(await subject(page, "z-index"), `${State[state]}`, state);
    }
  });
}

sceneTest("styled", "a disabled element is neither hovered nor pressed", async ({ page, tell }) => {
  await tell("static", marking(["always", "hovered", "pressed"]));
  await page.hover("#subject");
  await page.mouse.down();
  await page.locator("#subject").evaluate((box) => (box.disabled = true));
  assert.equal(await subject(page, "z-index"), "0");
});

sceneTest("styled", "a reactive style wins, and leaves nothing behind", async ({ page, tell }) => {
  const both = (width, height) =>
    `${declare("width", width)} ${declare("height", height, "hovered")}`;
  const size = async () => [await subject(page, "width"), await subject(page, "height")];
  // First, so that its rules come before the static style's.
  await tell("reactive", both("30px", "40px"));
  await tell("static", both("10px", "20px"));
  await page.hover("#subject", { position: { x: 2, y: 2 } }); // inside both sizes
  assert.deepEqual(await size(), ["30px", "40px"]);
  await tell("reactive", "");
  assert.deepEqual(await size(), ["10px", "20px"]);
});

sceneTest("styled", "hidden wins over any display", async ({ page, tell }) => {
  await tell("static", declare("display", "flex", "disabled"));
  await tell("reactive", declare("display", "grid"));
  await page.locator("input").evaluateAll((boxes) => {
    for (const box of boxes) box.hidden = box.disabled = true;
  });
  assert.equal(await page.locator("input:visible").count(), 0);
});

builtAndCloned("styled", "equal styles share a class", async ({ page, tell }) => {
  async function classFor(width) {
    await tell("static", declare("width", width));
    const [own, twins] = await properties(page, "input", "className");
    assert.equal(own, twins);
    return own;
  }
  const first = await classFor("10px");
  assert.notEqual(await classFor("20px"), first);
  const rules = await ruleCount(page);
  assert.equal(await classFor("10px"), first);
  assert.equal(await ruleCount(page), rules);
});

sceneTest("styled", "colours follow the page's scheme", async ({ page, tell }) => {
  await page.evaluate(() => (document.documentElement.style.colorScheme = "light dark"));
  await tell("reactive", declare("color", "#0000ffff", "checked"));
  await tell("static", declare("background", "#00ff0033"));
  await page.check("#subject");
  const colours = async () => [
    await subject(page, "color"),
    await subject(page, "background-color"),
  ];
  assert.deepEqual(await colours(), ["rgb(0, 0, 255)", "rgba(0, 255, 0, 0.2)"]);
  await page.emulateMedia({ colorScheme: "dark" });
  assert.deepEqual(await colours(), ["rgb(255, 255, 0)", "rgba(255, 0, 255, 0.2)"]);
});

sceneTest("styled", "a reactive state's changing values add no rules", async ({ page, tell }) => {
  await tell("reactive", declare("width", "20px", "hovered"));
  const rules = await ruleCount(page);
  await tell("reactive", declare("width", "30px", "hovered"));
  await page.hover("#subject");
  assert.equal(await subject(page, "width"), "30px");
  assert.equal(await ruleCount(page), rules);
});

sceneTest("many-styles", "a style for each row stops growing the sheet", async ({ page, tell }) => {
  await tell("set", Array.from({ length: 4200 }, (_, index) => 1000 + index).join(" "));
  const rules = await ruleCount(page);
  // The last of these is a clone.
  await tell("set", "20 30 30-again");
  assert.equal(await ruleCount(page), rules);
  await page.hover(".scene > :last-child");
  assert.deepEqual(await properties(page, ".scene > *", "offsetWidth"), [20, 30, 30]);
  assert.deepEqual(await properties(page, ".scene > *", "offsetHeight"), [5, 5, 30]);
});
