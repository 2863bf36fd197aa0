import assert from "node:assert/strict";
import { once } from "node:events";
import { probeTest } from "./probe.mjs";

/** Gives each [state, progress, value, failure] that the work shows, up to one that `isLast`. */
async function statesUntil({ next }, isLast) {
  const states = [await next("work")];
  while (!isLast(...states.at(-1))) states.push(await next("work"));
  return states;
}

const hasEnded = (state) => state === "done" || state === "failed";

/** Starts work that never ends, and gives its Worker once it is under way. */
async function startSpinning(tools) {
  const starting = tools.page.waitForEvent("worker");
  await tools.call("misbehave", "spin");
  await statesUntil(tools, (state, _, value) => state === "loading" && value === -1);
  return starting;
}

probeTest("work shows its progress and partial results, then its result", async (tools) => {
  await tools.call("count primes", 100_000);
  assert.deepEqual(
    (await statesUntil(tools, hasEnded)).map((shown) => shown.slice(0, 3)),
    [
      ["idle", 0, null],
      ["loading", 0, null],
      ["loading", 0.25, null],
      ["loading", 0.25, 2762],
      ["loading", 0.5, 2762],
      ["loading", 0.5, 5133],
      ["loading", 0.75, 5133],
      ["loading", 0.75, 7393],
      ["done", 1, 9592],
    ],
  );
});

probeTest("the page responds during endless work, and a cancel ends its Worker", async (tools) => {
  const { page, call, next } = tools;
  const worker = await startSpinning(tools);
  await page.getByRole("button").click();
  assert.equal(await page.getByRole("button").textContent(), "Clicks: 1");
  await Promise.all([once(worker, "close"), call("cancel work")]);
  assert.equal((await next("work"))[0], "idle");
});

probeTest("newer work ends the older, and shares nothing with the app", async (tools) => {
  await tools.page.getByRole("button").click();
  const worker = await startSpinning(tools);
  await Promise.all([once(worker, "close"), tools.call("misbehave", "read a global")]);
  assert.deepEqual((await statesUntil(tools, hasEnded)).at(-1), ["done", 1, 0, null]);
});

probeTest("work that fails or crashes fails its task, and nothing else", async (tools) => {
  for (const [how, failure] of [
    ["fail", /^invalid-data: näh$/],
    ["trap", /^rejected: crashed: RuntimeError: unreachable$/],
    ["use a service", /^unavailable: background work has no services$/],
  ]) {
    await tools.call("misbehave", how);
    assert.match((await statesUntil(tools, hasEnded)).at(-1)[3], failure);
  }
});

probeTest("work past the limit on Workers waits its turn", async ({ page, outcome }) => {
  const count = 10;
  await page.evaluate((count) => {
    window.workers = { running: 0, most: 0 };
    window.Worker = class extends Worker {
      constructor(...values) {
        super(...values);
        window.workers.most = Math.max(window.workers.most, ++window.workers.running);
      }
      terminate() {
        window.workers.running--;
        super.terminate();
      }
    };
    for (let at = 0; at < count; at++) window.probe.app.call("count primes too", 100);
  }, count);
  for (let at = 0; at < count; at++) assert.equal(await outcome(), 25);
  const { running, most } = await page.evaluate(() => window.workers);
  assert.equal(running, 0);
  assert.ok(most >= 2 && most <= 8, `${most} at once`);
});

probeTest("work is unavailable if its script is not served", async (tools) => {
  await tools.page.route("**/worker.js", (route) => route.fulfill({ status: 404 }));
  await tools.call("count primes", 100);
  const [, , , failure] = (await statesUntil(tools, hasEnded)).at(-1);
  assert.match(failure, /^unavailable: http:.*\/probe\/worker.js did not start$/);
});
