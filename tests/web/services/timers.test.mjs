import assert from "node:assert/strict";
import { probeTest } from "./probe.mjs";

probeTest("the page's own timers ring, unless cancelled", async ({ page, next, heard, run }) => {
  await page.evaluate(() => {
    const { call } = window.probe.app;
    call("after", 1, "cancelled");
    call("cancel timer");
    // `setTimeout` would take this as no wait at all.
    call("after", 2 ** 31 + 1, "in a month");
    call("after", 1, "first");
    call("after", 20, "second");
  });
  assert.deepEqual([await next("timer"), await next("timer")], ["first", "second"]);
  assert.equal(await run("delay", 1), true);
  assert.deepEqual(await heard("timer"), []);
});

const NOON = Date.UTC(2030, 0, 1, 12);

/** A test in which the page's clock stands at noon until it is moved. */
function clockTest(name, body) {
  probeTest(
    name,
    async (tools) => {
      await tools.page.clock.pauseAt(NOON);
      await body({ ...tools, clock: tools.page.clock });
      await tools.page.clock.resume();
    },
    { prepare: (page) => page.clock.install({ time: NOON - 1e7 }) },
  );
}

clockTest("a wait of weeks ends on time", async ({ call, clock, heard }) => {
  assert.equal(await call("now"), NOON);
  await call("after", 2 ** 32, "at last");
  await clock.fastForward(2 ** 31 - 1);
  await clock.fastForward(2 ** 31 - 1);
  await clock.runFor(1);
  assert.deepEqual(await heard("timer"), []);
  await clock.runFor(1);
  assert.deepEqual(await heard("timer"), ["at last"]);
});

clockTest("an interval keeps its beat, and skips what a stalled page missed", async (tools) => {
  const { call, clock, heard } = tools;
  await call("every", 100);
  await clock.runFor(250);
  await clock.fastForward(1000);
  await clock.runFor(150);
  await call("cancel timer");
  await clock.runFor(1000);
  assert.deepEqual(
    (await heard("timer")).map((time) => time - NOON),
    [100, 200, 1250, 1300, 1400],
  );
});
