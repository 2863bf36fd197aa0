import assert from "node:assert/strict";
import { embeddedTest, probeTest } from "./probe.mjs";

const visitor = (id, level, guest = "gauge") => ({ id, guest, level });

const levelsIn = (scope) =>
  scope.locator(".guest > meter").evaluateAll((bars) => bars.map((bar) => bar.value * 10));

probeTest("a guest is attached, updated and detached, and kept as it moves", async (tools) => {
  const { page, call, heard, next } = tools;
  await call("visitors", [visitor(1, 1), visitor(2, 2)]);
  assert.deepEqual(await heard("guest"), ["attach 1", "attach 2"]);

  await call("visitors", [visitor(2, 2), visitor(1, 5)]);
  assert.deepEqual(await heard("guest"), ["update 5"]);
  assert.deepEqual(await levelsIn(page), [2, 5]);

  await page.locator("meter").last().click();
  assert.equal(await next("picked"), '{"level":5}');

  await call("visitors", [visitor(1, 5)]);
  assert.deepEqual(await heard("guest"), ["detach 2"]);
  assert.deepEqual(await levelsIn(page), [5]);
});

probeTest("an event that a guest raises as it attaches is heard", async ({ call, next }) => {
  await call("visitors", [visitor(1, 0, "eager")]);
  assert.equal(await next("picked"), "at once");
});

probeTest("a guest that loads first catches up, or is cleaned up", async (tools) => {
  const { page, call, heard } = tools;
  const finishLoading = () =>
    page.evaluate(async () => (await import("/probe/script.js")).hear("loaded"));

  for (const level of [1, 2, 3]) await call("visitors", [visitor(1, level, "slowGauge")]);
  await finishLoading();
  assert.deepEqual(await heard("guest"), ["attach 1", "update 3"]);

  await call("visitors", [visitor(2, 4, "slowGauge")]);
  await call("visitors", []);
  await finishLoading();
  assert.deepEqual(await heard("guest"), ["detach 3", "attach 4 off the page", "detach 4"]);
});

probeTest("a guest's fault is a warning, and harms no other", async ({ page, call, errors }) => {
  const guests = ["absent", "throws", "rejects", "still", "clingy", "gauge"];
  const show = (level, count) =>
    call(
      "visitors",
      guests.slice(-count).map((guest) => visitor(guests.indexOf(guest), level, guest)),
    );
  const warnings = async () =>
    (await errors()).map((error) => error.replace("weft: guest-failed: ", "")).sort();

  await show(1, guests.length);
  assert.deepEqual(await warnings(), [
    `absent: the app's script exports no function "absent"`,
    "rejects: no",
    "throws: not today",
  ]);
  await show(-1, guests.length);
  assert.deepEqual(await warnings(), [
    "clingy: its properties changed, but it gave no update()",
    "gauge: too low",
    "still: its properties changed, but it gave no update()",
  ]);
  await show(7, 1);
  assert.deepEqual(await warnings(), ["clingy: not today"]);
  assert.deepEqual(await levelsIn(page), [7]);
});

probeTest("a turn that adds many guests searches the page once", async ({ page, call }) => {
  await page.evaluate(() => {
    window.searches = 0;
    document.querySelectorAll = (selector) => {
      window.searches++;
      return Document.prototype.querySelectorAll.call(document, selector);
    };
  });
  const many = Array.from({ length: 500 }, (_, id) => visitor(id, id % 2 ? 5 : 10));
  await call("visitors", many);
  assert.equal(await page.evaluate(() => window.searches), 1);
  assert.deepEqual(
    await levelsIn(page),
    many.map(({ level }) => level),
  );
});

embeddedTest("a second module, in a shadow root, gets its own elements", async ({ page, call }) => {
  await call("visitors", [visitor(1, 1)]);
  await page.evaluate(
    async (shown) => {
      const { load } = await import("/probe/weft.js");
      window.first = window.probe.app;
      const app = await load("/probe/app.wasm");
      app.mount(document.querySelector("#second").attachShadow({ mode: "open" }));
      await app.call("visitors", shown);
    },
    [visitor(1, 5), visitor(2, 10)],
  );
  await page.evaluate(
    (shown) => window.first.call("visitors", shown),
    [visitor(1, 1), visitor(2, 2)],
  );
  assert.deepEqual(await levelsIn(page.locator("#first")), [1, 2]);
  assert.deepEqual(await levelsIn(page.locator("#second")), [5, 10]);
});
