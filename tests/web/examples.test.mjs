// The examples' production sites, through trusted input.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { serve } from "../../tools/serve.mjs";
import { pageTest, sites } from "./browser.mjs";
import { computedColor, properties } from "./inspect.mjs";

/** Opens an example at the root of a server of its own, as its users would. */
function exampleTest(example, name, body) {
  pageTest(`${example}: ${name}`, async ({ page }) => {
    const server = await serve(path.join(sites, example));
    try {
      await page.goto(server.url);
      await page.locator("#app > *").waitFor();
      await body(page);
    } finally {
      await server.close();
    }
  });
}

const button = (scope, name) => scope.getByRole("button", { name, exact: true });

test("no example imports anything but Weft's own functions", () => {
  for (const example of ["counter", "todo", "keyed-table"]) {
    const module = new WebAssembly.Module(readFileSync(path.join(sites, example, "app.wasm")));
    const sources = WebAssembly.Module.imports(module).map((entry) => entry.module);
    assert.deepEqual([...new Set(sources)], ["weft"], example);
  }
});

exampleTest("counter", "counts by pointer and by key", async (page) => {
  const count = () => page.getByTestId("count").textContent();
  await button(page, "Increment").click();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  assert.equal(await count(), "3");
  await button(page, "Reset").click();
  await button(page, "Decrement").click();
  assert.equal(await count(), "-1");
});

exampleTest("counter", "follows the user's scheme, contrast and forced colours", async (page) => {
  const primary = "button:text-is('Increment')";
  const colorsWith = async (colorScheme, contrast, forcedColors = "none") => {
    await page.emulateMedia({ colorScheme, contrast, forcedColors });
    const fill = await computedColor(page, primary, "backgroundColor");
    return [fill, await computedColor(page, primary, "color")];
  };
  assert.deepEqual(await colorsWith("light", "no-preference"), [0x5145e0, 0xffffff]);
  assert.deepEqual(await colorsWith("dark", "no-preference"), [0xa39dff, 0x1b1c24]);
  assert.deepEqual(await colorsWith("light", "more"), [0x312986, 0xffffff]);
  assert.deepEqual(await colorsWith("dark", "more"), [0xc8c4ff, 0x1b1c24]);
  assert.deepEqual(await colorsWith("dark", "no-preference", "active"), [0xc8c4ff, 0]);
});

exampleTest("gallery", "animates on one frame request, and on none at rest", async (page) => {
  await page.evaluate(() => {
    const request = requestAnimationFrame;
    const cancel = cancelAnimationFrame;
    const waiting = new Set();
    window.frameTimes = [];
    window.mostWaiting = 0;
    window.requestAnimationFrame = (step) => {
      const id = request((at) => {
        waiting.delete(id);
        window.frameTimes.push(at);
        step(at);
      });
      // Reports of bounds wait for a frame too, but do not take its time.
      if (step.length > 0) waiting.add(id);
      window.mostWaiting = Math.max(window.mostWaiting, waiting.size);
      return id;
    };
    window.cancelAnimationFrame = (id) => (waiting.delete(id), cancel(id));
    window.twoFrames = () => new Promise((done) => request(() => request(done)));
  });
  const framesFromNow = () =>
    page.evaluate(async () => {
      await window.twoFrames();
      window.frameTimes = [];
      await window.twoFrames();
      return window.frameTimes.length;
    });
  await page.getByRole("link", { name: "Motion and theme" }).click();
  await button(page, "Move").click();
  await page.getByText("100%").waitFor();
  assert.equal(await page.evaluate(() => window.mostWaiting), 1);

  assert.ok((await framesFromNow()) > 0, "the spinner turns");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.getByTestId("reduced-motion").getByText("On", { exact: true }).waitFor();
  assert.equal(await framesFromNow(), 0);
});

const titles = (page) => page.getByTestId("title").allTextContents();
const left = (page) => page.getByTestId("left").textContent();

/** The field has the focus from the start. */
async function add(page, ...texts) {
  for (const text of texts) await page.keyboard.type(`${text}\n`);
}

exampleTest("todo", "adds and deletes", async (page) => {
  await add(page, "Milk", "  ", " Crème ", "<b>Tea</b>");
  assert.deepEqual(await titles(page), ["Milk", "Crème", "<b>Tea</b>"]);
  assert.equal(await page.getByLabel("New todo").inputValue(), "");
  await button(page, "Delete").nth(1).click();
  assert.deepEqual(await titles(page), ["Milk", "<b>Tea</b>"]);
  assert.equal(await left(page), "2 items left");
});

exampleTest("todo", "edits", async (page) => {
  async function edit(title, text, finish) {
    await page.getByText(title, { exact: true }).dblclick();
    await page.keyboard.press("Control+a");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(text);
    await finish();
    assert.equal(await page.getByLabel("Edit todo").count(), 0);
    return titles(page);
  }
  const pressing = (key) => () => page.keyboard.press(key);
  const clickAway = () => page.getByRole("heading").click();
  await add(page, "A", "B", "C");
  assert.deepEqual(await edit("A", "One", pressing("Enter")), ["One", "B", "C"]);
  assert.deepEqual(await edit("B", "Two", clickAway), ["One", "Two", "C"]);
  assert.deepEqual(await edit("C", "Three", pressing("Escape")), ["One", "Two", "C"]);
  assert.deepEqual(await edit("Two", "", pressing("Enter")), ["One", "C"]);
  assert.deepEqual(await edit("One", " ", clickAway), ["C"]);
});

exampleTest("todo", "toggles, filters and clears", async (page) => {
  const box = (name) => page.getByRole("checkbox", { name, exact: true });
  async function filtered(name) {
    await page.getByRole("link", { name }).click();
    return titles(page);
  }
  await add(page, "A", "B", "C");
  await box("Mark all as complete").click();
  assert.equal(await left(page), "0 items left");
  await box("B").click();
  assert.equal(await left(page), "1 item left");
  assert.equal(await box("Mark all as complete").isChecked(), false);

  assert.deepEqual(await filtered("Active"), ["B"]);
  assert.deepEqual(await filtered("Completed"), ["A", "C"]);
  await box("C").click();
  assert.deepEqual(await titles(page), ["A"]);
  await button(page, "Clear completed").click();
  assert.deepEqual(await filtered("All"), ["B", "C"]);
});

const rows = "table.table.table-hover.table-striped.test-data > tbody > tr";
const range = (first, length) => Array.from({ length }, (_, index) => first + index);
const ids = async (page) =>
  (await properties(page, `${rows} > :first-child`, "textContent")).map(Number);

/** The ids in the rows that a click attaches and detaches, and whether those are the same rows. */
async function rowChanges(page, selector) {
  const records = await page.evaluateHandle(() => {
    const all = [];
    const observer = new MutationObserver((more) => all.push(...more));
    observer.observe(document.querySelector("tbody"), { childList: true });
    return all;
  });
  await page.click(selector);
  return records.evaluate((all) => {
    const added = all.flatMap((record) => [...record.addedNodes]);
    const removed = all.flatMap((record) => [...record.removedNodes]);
    const idsOf = (list) => list.map((row) => +row.cells[0].textContent).sort((a, b) => a - b);
    const moved = added.filter((row) => removed.includes(row));
    return { added: idsOf(added), removed: idsOf(removed), moved: idsOf(moved) };
  });
}

exampleTest("keyed-table", "has the benchmark's markup and operations", async (page) => {
  const icon = "span.glyphicon.glyphicon-remove[aria-hidden=true]";
  assert.equal(await page.locator(`${icon}.preloadicon`).count(), 1);
  await page.click("#run");
  const cells = `td.col-md-1:first-child + td.col-md-4:has(> a) + td.col-md-1:has(> a > ${icon}) + td.col-md-6:empty:last-child`;
  assert.equal(
    await page.evaluate((all) => document.querySelectorAll(all).length, `${rows} > ${cells}`),
    1000,
  );

  await page.click("#update");
  const labels = await properties(page, "td.col-md-4", "textContent");
  labels.forEach((label, at) =>
    assert.match(label, at % 10 ? /^\w+ \w+ \w+$/ : /^\w+ \w+ \w+ !!!$/),
  );

  for (const id of [5, 2]) {
    await page.click(`tr:nth-child(${id}) > .col-md-4 > a`);
    assert.deepEqual(await properties(page, "tr.danger", "rowIndex"), [id - 1]);
  }

  await page.click("#add");
  assert.deepEqual(await ids(page), range(1, 2000));
  await page.click("#clear");
  assert.deepEqual(await ids(page), []);
  // Laying these out would take longer than all else here.
  await page.locator("table").evaluate((table) => (table.style.display = "none"));
  await page.click("#runlots");
  assert.deepEqual(await ids(page), range(2001, 10_000));
});

exampleTest("keyed-table", "is keyed", async (page) => {
  await page.click("#run");
  const swapped = [2, 999];
  assert.deepEqual(await rowChanges(page, "#swaprows"), {
    added: swapped,
    removed: swapped,
    moved: swapped,
  });
  assert.deepEqual(await ids(page), range(1, 1000).with(1, 999).with(998, 2));

  const removal = await rowChanges(page, "tr:nth-child(4) .glyphicon-remove");
  assert.deepEqual(removal, { added: [], removed: [4], moved: [] });

  const replaced = { added: range(1001, 1000), removed: range(1, 1000).toSpliced(3, 1), moved: [] };
  assert.deepEqual(await rowChanges(page, "#run"), replaced);
});

exampleTest("task-board", "a finger drags a card by its grip", async (page) => {
  const device = await page.context().newCDPSession(page);
  async function touch(type, target) {
    const box = await target?.boundingBox();
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height - 4 }] : [];
    await device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  const done = page.getByRole("list", { name: "Done" });
  await touch("touchStart", button(page, "Move Speed up search"));
  await touch("touchMove", done.getByRole("listitem"));
  await page.getByText("Picked up Speed up search.").waitFor();
  await touch("touchEnd");
  await page.getByText("Dropped Speed up search. Position 2 of 2 in Done.").waitFor();
  assert.equal(await done.getByRole("listitem").count(), 2);
});
