import assert from "node:assert/strict";
import { builtAndCloned, sceneTest } from "./browser.mjs";
import { properties } from "./inspect.mjs";

async function assertShown(page, text) {
  assert.deepEqual(await properties(page, "p", "textContent"), [text, text, `then ${text}`]);
  assert.equal(await page.getAttribute("p >> nth=0", "title"), text);
}

builtAndCloned("text", "any text arrives as it is, and stays text", async ({ page, tell }) => {
  assert.equal(await page.textContent("q"), "\uFEFF<b>é</b>&amp;😀");
  assert.equal(await page.getAttribute("q", "title"), '\uFEFFé"');
  const markup = '"><img src=x onerror=alert(1)>&lt;';
  for (const text of ["plain", "é日本😀", "\uFEFFmark", "a\0b", markup, "é".repeat(100_000), ""]) {
    await tell("set", text);
    await assertShown(page, text);
    assert.equal(await page.locator("p *, q *").count(), 0);
  }
});

sceneTest("text", "invalid UTF-8 spoils only its own bytes", async ({ page, tell }) => {
  const texts = {
    "61 ff 62": "a\uFFFDb",
    "61 e2 82": "a\uFFFD",
    // The end of each copy and the start of the next would make a character.
    "a9 61 c3": "\uFFFDa\uFFFD",
    "ed a0 80": "\uFFFD\uFFFD\uFFFD",
  };
  for (const [bytes, text] of Object.entries(texts)) {
    await tell("bytes", bytes);
    await assertShown(page, text);
  }
});

builtAndCloned("links", "a javascript: URL never reaches the page", async ({ page, tell }) => {
  const urls = () =>
    page
      .locator("a, .scene form, button")
      .evaluateAll((all) => all.map((each) => each.attributes[0].value));
  const blocked = "about:blank#blocked";
  for (const scheme of ["javascript:", " \x01JavaScript:", "java\tscr\nipt:"]) {
    await tell("set", "#javascript:");
    assert.deepEqual(await urls(), [blocked, ...Array(5).fill("#javascript:")]);
    await tell("set", `${scheme}console.log('ran')`);
    assert.deepEqual(await urls(), Array(6).fill(blocked));
  }
});

sceneTest("numbers", "numbers are printed by the native rules", async ({ tell, said }) => {
  const cases = {
    double: {
      "-0": "0",
      0.30000000000000004: "0.30000000000000004",
      "1e-6": "0.000001",
      "-1.5e-7": "-1.5e-7",
      "1e20": "100000000000000000000",
      "1e21": "1e+21",
      "-inf": "-Infinity",
      nan: "NaN",
    },
    float: { "-0": "0", "-0.1": "-0.1", "1e30": "1e+30", "-inf": "-Infinity", nan: "NaN" },
    "fixed-2": {
      "-0": "0.00",
      0.125: "0.13",
      "-0.125": "-0.13",
      1.005: "1.00",
      "-0.001": "-0.00",
      "1e21": "1e+21",
    },
    "fixed-20": { "-9e20": "-900000000000000000000.00000000000000000000" },
  };
  for (const [format, texts] of Object.entries(cases)) {
    await tell(format, Object.keys(texts).join(" "));
    assert.deepEqual(await said(), Object.values(texts));
  }
});

sceneTest("numbers", "a float has the digits that std::to_chars gives", async ({ tell, said }) => {
  const range = (length, value) => Array.from({ length }, (_, index) => value(index));
  const floats = [
    ...range(277, (index) => 2 ** (index - 149)),
    ...range(200, (index) => 2 ** 21 + index / 4),
    ...new Float32Array(new Uint32Array(range(3000, (index) => index * 713_021)).buffer),
  ].join(" ");
  await tell("standard-float", floats);
  const expected = (await said()).map((text) => String(Number(text)));
  await tell("float", floats);
  assert.deepEqual(await said(), expected);
});

sceneTest("console", "standard output and error reach the console", async (tools) => {
  const { tell, said, errors } = tools;
  await tell("printf");
  await tell("cout", "é日");
  await tell("cerr", "öops\n");
  await tell("cout", "😀\n");
  assert.deepEqual(await said(), ["5% of é", "next", "é日😀"]);
  assert.deepEqual(await errors(), ["öops"]);
});
