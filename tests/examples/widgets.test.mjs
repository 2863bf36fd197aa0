// What the widgets' specs cannot do: real wheels, fingers and drags, and exact positions.

import assert from "node:assert/strict";
import { pageTest } from "../web/browser.mjs";

const ROW_HEIGHT = 32;
const LIST_END = 100_000_000 * ROW_HEIGHT - 160;

/** Scroll events come before a frame, and may ask for a scroll that comes before the next. */
const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

const shows = (page, id, text) =>
  page.getByTestId(id).getByText(text, { exact: true }).waitFor({ timeout: 20_000 });

function widgetsTest(name, body) {
  pageTest(name, async (tools) => {
    await tools.page.goto("/sampler/");
    await body({
      ...tools,
      list: tools.page.getByRole("list"),
      map: tools.page.getByTestId("map"),
    });
  });
}

/** How far the list has scrolled, by where its rows are. They must agree, and fill the view. */
async function positionOf(list) {
  await frames(list.page());
  const { rows, height } = await list.evaluate((element) => {
    const { top, height } = element.getBoundingClientRect();
    const rows = [...element.querySelectorAll("[role=listitem]")].map((row) => ({
      index: row.ariaPosInSet - 1,
      top: row.getBoundingClientRect().top - top,
    }));
    return { rows, height };
  });
  const positions = new Set(rows.map(({ index, top }) => index * ROW_HEIGHT - top));
  assert.equal(positions.size, 1, JSON.stringify(rows));
  assert.ok(rows[0].top <= 0 && rows.at(-1).top + ROW_HEIGHT >= height && rows.length <= 12);
  return [...positions][0];
}

/** Turns the real wheel over the list, and gives how far that scrolled it. */
async function wheel(list, delta) {
  const before = await positionOf(list);
  await list.hover();
  await list.evaluate((element) => {
    window.scrolled = new Promise((done) => element.addEventListener("scrollend", () => done()));
  });
  await list.page().mouse.wheel(0, delta);
  await list.evaluate(() => window.scrolled);
  return (await positionOf(list)) - before;
}

widgetsTest("a wheel moves 100 million rows pixel for pixel", async ({ page, list }) => {
  assert.equal(await wheel(list, 7), 7);
  await page.getByText("Middle").click();
  assert.equal(await positionOf(list), 50_000_000 * ROW_HEIGHT);
  // These add up to more than the scroll bar is allowed to drift.
  for (const delta of [1, -3, 120, 15_000, 15_000, 15_000, 15_000, 1]) {
    assert.equal(await wheel(list, delta), delta);
  }
  await page.getByText("Last").click();
  assert.equal(await positionOf(list), LIST_END);
  assert.equal(await wheel(list, -5), -5);
  assert.equal(await wheel(list, 100), 5);
});

widgetsTest("the scroll bar and the End key span the whole list", async ({ page, list }) => {
  await list.evaluate((element) => {
    element.scrollTop = (element.scrollHeight - element.clientHeight) / 2;
  });
  assert.equal(await positionOf(list), LIST_END / 2);
  await list.press("End");
  await page.getByText("Row 99999999").waitFor();
});

/** What ten scrolls of three rows each do to the DOM of a table of this many rows. */
async function tableMutations(page, count) {
  await page.goto(`/sampler/?${count}#data`);
  const grid = page.getByRole("grid");
  await grid.evaluate((element) => element.scrollTo(0, 3200));
  await frames(page);
  return grid.evaluate(async (element) => {
    const seen = { mutations: 0, added: 0, removed: 0 };
    const observer = new MutationObserver((records) => {
      for (const { addedNodes, removedNodes } of records) {
        seen.mutations += 1;
        seen.added += addedNodes.length;
        seen.removed += removedNodes.length;
      }
    });
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    observer.observe(element, all);
    for (let step = 0; step < 10; ++step) {
      element.scrollBy(0, 96);
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    }
    const position = element.querySelector("[aria-rowindex='132']").getBoundingClientRect().top;
    return { ...seen, position, elements: element.querySelectorAll("*").length };
  });
}

pageTest("a table of a million rows scrolls at the cost of a thousand", async ({ page }) => {
  const few = await tableMutations(page, 1000);
  assert.deepEqual([few.added, few.removed, few.position], [30, 30, 34]);
  assert.deepEqual(await tableMutations(page, 1_000_000), few);
});

pageTest("a drag resizes a column, and the header scrolls only sideways", async ({ page }) => {
  await page.goto("/sampler/#data");
  await page.getByRole("grid").waitFor();
  await page.mouse.move(300 + 156, 15);
  await page.mouse.down();
  await page.mouse.move(300 + 356, 200, { steps: 3 });
  await page.mouse.up();
  await page.getByRole("grid").evaluate((element) => element.scrollBy(50, 64));
  await frames(page);
  const box = (role, name) => page.getByRole(role, { name, exact: true }).boundingBox();
  assert.deepEqual(await box("columnheader", "A"), { x: 250, y: 0, width: 360, height: 33 });
  assert.deepEqual(await box("gridcell", "a2"), { x: 250, y: 34, width: 360, height: 31 });
});

widgetsTest("a drag pans along both axes, even outside its area", async ({ page, map }) => {
  const [x, y] = await centreOf(map);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 200, { steps: 4 });
  await page.mouse.up();
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "right" });
  await page.mouse.move(x + 5, y + 5);
  assert.equal(await page.getByTestId("view").textContent(), "30, -200 at 1.00");
  assert.deepEqual(await centreOf(page.getByTestId("tile")), [x + 30, y - 200]);
});

widgetsTest("two fingers pan and pinch, and one goes on panning", async ({ page, map }) => {
  const [x, y] = await centreOf(map);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  const touch = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([id, dx, dy]) => ({ id, x: x + dx, y: y + dy })),
    });
  await touch("touchStart", [1, -40, 0], [2, 40, 0]);
  await touch("touchMove", [1, -70, 20], [2, 90, 20]);
  await shows(page, "view", "10, 20 at 2.00");
  await touch("touchEnd", [2, 90, 20]);
  await touch("touchMove", [1, -100, 25]);
  await touch("touchEnd");
  await shows(page, "view", "-20, 25 at 2.00");
  assert.equal((await page.getByTestId("tile").boundingBox()).width, 120);
});

widgetsTest("a wheel pans, and a touchpad's pinch zooms", async ({ page, map }) => {
  const [x, y] = await centreOf(map);
  await page.mouse.move(x, y);
  await page.mouse.wheel(12, -8);
  await shows(page, "view", "-12, 8 at 1.00");

  const session = await page.context().newCDPSession(page);
  const pinch = { x, y, scaleFactor: 2, gestureSourceType: "mouse" };
  await session.send("Input.synthesizePinchGesture", pinch);
  await shows(page, "view", "-12, 8 at 2.00");
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);

  await page.keyboard.down("Control");
  await page.mouse.wheel(0, 120);
  await shows(page, "view", "-12, 8 at 1.57");

  // Chromium counts in pixels, but another browser may count in lines.
  await map.evaluate((element) => {
    element.dispatchEvent(new WheelEvent("wheel", { deltaY: 2, deltaMode: 1 }));
  });
  await shows(page, "view", "-12, -72 at 1.57");
});

widgetsTest("a window's panel has its size, stays in the page, and closes", async ({ page }) => {
  await page.getByText("Details").click();
  const { width, height } = await page.locator("[data-weft-window='About Ada']").boundingBox();
  assert.deepEqual([width, height], [320, 160]);

  const panel = page.getByRole("dialog");
  const before = await panel.boundingBox();
  const [x, y] = await centreOf(page.getByText("About Ada"));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 50, -100, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual(await panel.boundingBox(), { ...before, x: before.x + 50, y: 0 });

  await page.getByRole("button", { name: "Close" }).click();
  assert.equal(await panel.count(), 0);
});

pageTest(
  "a code editor's colours lie under its caret, and it indents many lines at once",
  async ({ page }) => {
    await page.goto("/gallery/#content");
    const field = page.getByLabel("counter.cpp");
    const caret = () => field.evaluate((area) => area.value.length - area.selectionEnd);
    await field.evaluate((area) => {
      area.value = "\n".repeat(2000) + "\tint a;" + "-".repeat(70) + "end() ab שלום cd";
      area.dispatchEvent(new Event("input"));
    });
    await field.press("Control+End");

    // A press at each edge of a coloured word puts the caret at that end of it.
    await frames(page);
    const word = await page.locator("label span", { hasText: /^end$/ }).boundingBox();
    await page.mouse.click(word.x, word.y + 1);
    assert.equal(await caret(), "end() ab שלום cd".length);
    await page.mouse.click(word.x + word.width, word.y + word.height - 1);
    assert.equal(await caret(), "() ab שלום cd".length);

    // Enter scrolls to the new line, both down and back across.
    for (const key of ["Control+End", "Enter", "Enter"]) await page.keyboard.press(key);
    const scrolled = (area) => [area.scrollLeft, area.scrollHeight - area.scrollTop];
    const [left, remaining] = await field.evaluate(scrolled);
    assert.equal(left, 0);
    assert.ok(remaining <= (await field.boundingBox()).height + 1, `${remaining}`);

    // Many lines are indented in another way than one is.
    await field.fill("<a>\n&amp;\n\nb");
    for (const key of ["Control+a", "Tab"]) await page.keyboard.press(key);
    assert.equal(await field.inputValue(), "  <a>\n  &amp;\n\n  b");
    await page.keyboard.press("Control+z");
    assert.equal(await field.inputValue(), "<a>\n&amp;\n\nb");
  },
);
