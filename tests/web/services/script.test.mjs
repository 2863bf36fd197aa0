import assert from "node:assert/strict";
import { embeddedTest, probeTest } from "./probe.mjs";

const point = { x: 1.5, y: -2, label: null };

probeTest("the app calls a script with typed values, and awaits its promise", async ({ run }) => {
  for (const name of ["echo", "echoLater"]) {
    assert.deepEqual(await run("ask", name, point), { ...point, label: '["ünï\\n",7]' });
  }
});

probeTest("a script that is called finds the turn's changes on the page", async ({ run }) => {
  assert.equal(await run("show and read", "fresh"), "fresh");
});

probeTest("each way for a call to go wrong is a failure that names it", async ({ run }) => {
  for (const [name, failure] of [
    ["throws", /^rejected: not today$/],
    ["rejects", /^rejected: no$/],
    ["wrongType", /^invalid-data: x: expected a number, found a string$/],
    ["cyclic", /^invalid-data: the result of cyclic is not JSON: /],
    ["absent", /^not-found: the app's script exports no function "absent"$/],
    ["notAFunction", /^not-found: /],
    ["constructor", /^not-found: /],
  ]) {
    assert.match((await run("ask", name, point)).failed, failure);
  }
});

probeTest("a call that wants no result takes any, but not an exception", async ({ run }) => {
  assert.equal(await run("tell", "cyclic"), true);
  assert.deepEqual(await run("tell", "throws"), { failed: "rejected: not today" });
});

probeTest("a call that never returns can be cancelled", async ({ call }) => {
  await call("tell", "never");
  assert.equal(await call("state"), "loading");
  await call("cancel");
  assert.equal(await call("state"), "idle");
});

probeTest("a script calls what the app exposes", async ({ call }) => {
  assert.deepEqual(await call("scale", { x: 1, y: 2, label: "🧶" }, 2), {
    x: 2,
    y: 4,
    label: "🧶",
  });
  assert.deepEqual([await call("count"), await call("count")], [1, 2]);
  assert.equal(await call("root", 9), 3);
});

probeTest("a bad call to the app is rejected, and the app goes on", async ({ call, page }) => {
  await assert.rejects(call("root", -1), /weft: root: invalid-argument: it is negative/);
  await assert.rejects(call("scale", { x: "1" }, 2), /weft: scale: invalid-data: \[0].x: expected/);
  await assert.rejects(call("scale", point), /weft: scale: invalid-data: /);
  await assert.rejects(call("count", 1), /weft: count: invalid-data: /);
  await assert.rejects(call("absent"), /weft: no mounted app exposes "absent"/);
  await assert.rejects(
    page.evaluate(() => window.probe.app.call("root", window)),
    /circular/,
  );
  assert.equal(await call("count"), 1);
});

probeTest("the newest function of a name is called, while its scope lasts", async ({ call }) => {
  await call("shadow", true);
  assert.equal(await call("who"), "inner");
  await call("shadow", false);
  assert.equal(await call("who"), "outer");
});

probeTest("a crash rejects the call that caused it, and later ones", async ({ call, errors }) => {
  await assert.rejects(call("trap"), /weft: trap ended before it answered/);
  await assert.rejects(call("count"), /no mounted app exposes/);
  assert.match((await errors()).join(), /^weft: crashed: /);
});

embeddedTest("a page that hosts the app can give it functions", async ({ page }) => {
  const heard = await page.evaluate(async () => {
    window.mounted.unmount();
    const { load } = await import("/probe/weft.js");
    const script = { echo: () => ({ x: 8 }), default: undefined };
    const app = await load("/probe/app.wasm", { script });
    app.mount(document.body);
    await app.call("ask", "echo", {});
    return window.probe.next("done", "failed");
  });
  assert.deepEqual(heard, ["done", { x: 8, y: 0, label: null }]);
});
