import assert from "node:assert/strict";
import { once } from "node:events";
import { handlers } from "../browser.mjs";
import { embeddedTest, request } from "./probe.mjs";

function countTimers() {
  const { setTimeout, clearTimeout } = window;
  const timers = (window.timers = new Set());
  window.setTimeout = (action, wait) => {
    const id = setTimeout(() => (timers.delete(id), action()), wait);
    timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
}

async function storageListenerCount(page) {
  const session = await page.context().newCDPSession(page);
  const { result } = await session.send("Runtime.evaluate", {
    expression: "getEventListeners(window).storage?.length ?? 0",
    includeCommandLineAPI: true,
  });
  return result.value;
}

const endings = {
  unmounting: ({ page }) => page.evaluate(() => window.mounted.unmount()),
  async "a crash"({ call, errors }) {
    await assert.rejects(call("trap"));
    assert.match((await errors()).join(), /^weft: crashed: /);
  },
};

for (const [ending, end] of Object.entries(endings)) {
  embeddedTest(
    `${ending} leaves no timer, request, Worker, listener or guest`,
    async (tools) => {
      const { page, call, heard } = tools;
      const counts = async () => [
        await page.evaluate(() => window.timers.size),
        await storageListenerCount(page),
      ];
      const arriving = new Promise((got) => handlers.set("/slow", (_, response) => got(response)));
      const starting = page.waitForEvent("worker");
      await call("after", 1e8, "never");
      await call("every", 1e8);
      await call(...request("/slow"));
      await call("misbehave", "spin");
      await call("visitors", [{ id: 1, guest: "gauge", level: 3 }]);
      const open = [await arriving, await starting];
      assert.deepEqual(await counts(), [3, 1]);

      await Promise.all([...open.map((each) => once(each, "close")), end(tools)]);
      assert.deepEqual(await counts(), [0, 0]);
      assert.deepEqual(await heard("guest"), ["attach 3", "detach 3"]);
      await assert.rejects(call("count"), /no mounted app exposes/);
    },
    { prepare: (page) => page.evaluate(countTimers) },
  );
}
