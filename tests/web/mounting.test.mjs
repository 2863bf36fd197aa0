import assert from "node:assert/strict";
import { pageTest, stageTest } from "./browser.mjs";
import { computed, devTools, listeners, properties } from "./inspect.mjs";

/** Mounts the scene "lodger" after the page's own heading, and in a shadow root. */
const mountTwice = (page) =>
  page.evaluateHandle(() => {
    const shadow = document.querySelector("#first").attachShadow({ mode: "open" });
    return [document.querySelector("#second"), shadow].map((at) => window.stage.show("lodger", at));
  });

stageTest("two mounts have their own state, and may share more", async ({ page }) => {
  const mounts = await mountTwice(page);
  assert.deepEqual(await properties(page, "#second > *", "localName"), ["h1", "main"]);
  const counts = async () => [
    await page.textContent("#first button"),
    await page.textContent("#second button"),
  ];
  await page.click("#first button");
  await page.click("#first button");
  await page.click("#second button");
  assert.deepEqual(await counts(), ["2 of 3", "1 of 3"]);

  // Its cleanup adds 100, once.
  await mounts.evaluate(([{ unmount }]) => [unmount(), unmount()]);
  await page.click("button");
  assert.equal(await page.textContent("#first button"), "3 of 104");
  assert.equal(await computed(page, "button", "width"), "123px");
  assert.equal(await computed(page, "aside", "width"), "45px");
});

stageTest("unmounting leaves nothing behind", async ({ page }) => {
  const snapshot = () =>
    page.evaluate(() => {
      const shadow = document.querySelector("#first").shadowRoot;
      return {
        markup: document.body.outerHTML,
        nodes:
          document.querySelector("#second").childNodes.length + (shadow?.childNodes.length ?? 0),
        sheets: document.adoptedStyleSheets.length + (shadow?.adoptedStyleSheets.length ?? 0),
        observers: window.stage.observing.size,
      };
    });
  const before = await snapshot();
  const mounts = await mountTwice(page);
  await page.click("#second i >> nth=2");
  assert.ok((await listeners(page)).includes("click"));
  assert.equal((await snapshot()).observers, 4);

  await mounts.evaluate((all) => all.forEach(({ unmount }) => unmount()));
  assert.deepEqual(await snapshot(), before);
  assert.deepEqual(await listeners(page), []);
});

stageTest("a handle that is kept holds no nodes", async ({ page, frame }) => {
  const kept = await page.evaluateHandle(() => {
    const { scene, unmount } = window.stage.show("lodger", document.body);
    unmount();
    return { unmount, scene: new WeakRef(scene) };
  });
  await frame();
  await (await devTools(page)).send("HeapProfiler.collectGarbage");
  assert.equal(await kept.evaluate(({ scene }) => scene.deref()?.localName), undefined);
});

stageTest("mounting again and again does not grow the module's memory", async ({ page }) => {
  const [warm, later] = await page.evaluate(() =>
    [10, 2000].map((times) => {
      const { stage } = window;
      while (times--) stage.show("lodger", document.body).unmount();
      return stage.wasm.memory.buffer.byteLength;
    }),
  );
  assert.equal(later, warm);
});

stageTest("an unmount during a commit waits for its end", async ({ page }) => {
  const connected = await page.evaluate(() => {
    const { scene, unmount } = window.stage.show("focusing", document.body);
    const seen = [];
    addEventListener("focusin", () => {
      unmount();
      seen.push(scene.isConnected);
    });
    window.stage.send(scene, "auto");
    return [...seen, scene.isConnected];
  });
  assert.deepEqual(connected, [true, false]);
});

stageTest("mount refuses what is not an element", async ({ page }) => {
  const mount = page.evaluate(() => window.stage.app.mount(null));
  await assert.rejects(mount, /TypeError: weft: mount takes an element/);
});

stageTest("tracing gives each turn's bytes, in one crossing", async ({ page }) => {
  const [edit, same, many] = await page.evaluate(async () => {
    const { stage } = window;
    const turns = [];
    await stage.load({ trace: (turn) => turns.push(turn) });
    const trace = (scene, text) => {
      turns.length = 0;
      stage.send(scene, "set", text);
      return turns.map(({ commands, text }) => [commands.length, new TextDecoder().decode(text)]);
    };
    const [text, rows] = ["text", "rows"].map((name) => stage.show(name, document.body).scene);
    return [trace(text, "é"), trace(text, "é"), trace(rows, [...Array(500).keys()].join(" "))];
  });
  assert.deepEqual(edit, [[4 * 16, "éééé"]]);
  assert.deepEqual(same, []);
  assert.equal(many.length, 1);
});

pageTest("layers escape a shadow root's host, and leave nothing in the page", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 280 });
  await page.goto("/page/#overlays");
  await page.evaluate(async () => {
    const { load } = await import("/gallery/weft.js");
    const app = await load("/gallery/app.wasm", { base: "/page/" });
    const host = document.querySelector("#first");
    Object.assign(host.style, { height: "120px", overflow: "auto", translate: "20px 150px" });
    window.mounted = app.mount(host.attachShadow({ mode: "open" }));
  });
  const button = (name) => page.getByRole("button", { name, exact: true });
  const hasFocus = (locator) => locator.evaluate((element) => element.matches(":focus"));

  // Where it is as the first frame that has it is about to be painted.
  const first = await button("Filter").evaluate(async (opener) => {
    opener.focus();
    opener.scrollIntoView({ block: "end", inline: "end" });
    opener.click();
    await new Promise(requestAnimationFrame);
    const layer = opener.getRootNode().querySelector(":popover-open");
    return { anchor: opener.getBoundingClientRect(), layer: layer.getBoundingClientRect() };
  });
  assert.ok(Math.abs(first.anchor.top - 4 - first.layer.bottom) < 1, JSON.stringify(first));
  assert.ok(first.layer.left >= 8 && first.layer.right <= 352 && first.layer.top >= 8);

  await button("Settings").press("Enter");
  assert.equal(await page.getByRole("dialog", { name: "Filter" }).count(), 0);
  await button("Archive…").click();
  await page.mouse.click(4, 4);
  assert.ok(await hasFocus(button("Keep it")));
  await button("Settings").evaluate((behind) => behind.focus());
  await page.keyboard.press("Shift+Tab");
  assert.ok(await hasFocus(button("Archive")));
  await page.keyboard.press("Escape");
  await page.mouse.click(4, 4);
  assert.ok(await hasFocus(button("Settings")));

  await page.keyboard.press("Enter");
  await page.evaluate(() => window.mounted.unmount());
  assert.equal(await page.evaluate(() => document.adoptedStyleSheets.length), 0);
});

pageTest("apps that share a page share no id", async ({ page }) => {
  await page.goto("/page/");
  const ids = await page.evaluate(async () => {
    for (const place of ["first", "second"]) {
      // Each has a module of its own, as those of two sites would.
      const { load } = await import(`/checkout/weft.js?${place}`);
      (await load("/checkout/app.wasm")).mount(document.getElementById(place));
    }
    return Array.from(document.querySelectorAll("[id^=weft-]"), ({ id }) => id);
  });
  assert.ok(ids.length > 2);
  assert.deepEqual(ids, [...new Set(ids)]);
});
