// Fails each allocation of an app in a page, one at a time.

import assert from "node:assert/strict";
import { listeners } from "../web/inspect.mjs";
import { pageTest } from "../web/browser.mjs";

/** Runs in the page. It gives a function that plays the whole tour on a fresh instance. */
async function prepareTour() {
  const { load } = await import("/pantry/weft.js");
  const module = await WebAssembly.compileStreaming(fetch("/pantry/app.wasm"));
  const container = document.querySelector("#first");
  const { instantiate } = WebAssembly;
  const channel = new MessageChannel();
  const rest = () =>
    new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(0);
    });

  // A poisoned app leaves its form to the browser, which would load the page again.
  addEventListener("submit", (event) => event.preventDefault());

  const named = (name) =>
    [...container.querySelectorAll("button, label")].find((each) => each.textContent === name);
  const steps = ["Add", "Reverse", "Rename", "Take", "Open the book", "Spill", "Wipe", "Order"];

  return async (failing) => {
    const seen = { reports: [], requests: 0, lateCalls: 0 };
    let wasm;
    let committed = container.innerHTML;
    WebAssembly.compileStreaming = async () => module;
    WebAssembly.instantiate = async (_, { weft }) => {
      const commit = (...given) => {
        weft.commit(...given);
        committed = container.innerHTML;
      };
      ({ exports: wasm } = await instantiate(module, { weft: { ...weft, commit } }));
      wasm.fail_allocation(failing);
      const watched = Object.entries(wasm).map(([name, call]) => [
        name,
        typeof call === "function"
          ? (...given) => ((seen.lateCalls += seen.reports.length), call(...given))
          : call,
      ]);
      return { exports: Object.fromEntries(watched) };
    };
    window.fetch = async (request) => {
      if (!request.url?.endsWith("recipe.json")) return;
      seen.requests++;
      if (!container.querySelector("[data-testid=recipe]")) seen.unpublishedRequest = true;
      // Its body is read without a task, so one rest is enough.
      const pieces = [new TextEncoder().encode('"Boil the fruit until it sets"')];
      const read = async () => ({ done: pieces.length === 0, value: pieces.pop() });
      return {
        status: 200,
        url: request.url,
        headers: new Headers(),
        body: { getReader: () => ({ read }) },
      };
    };

    const app = await load("/pantry/app.wasm", { report: (...all) => seen.reports.push(all) });
    const mounted = app.mount(container);
    for (const name of steps) {
      named(name)?.click();
      await rest();
    }
    if (seen.reports.length > 0) app.mount(container);
    window.unmount = mounted.unmount;
    const text = container.textContent;
    return { ...seen, text, intact: container.innerHTML === committed, count: wasm.allocations() };
  };
}

pageTest(
  "a failed allocation poisons the instance, and shows nothing of its turn",
  async (tools) => {
    const { page, t } = tools;
    await page.goto("/page/");
    const tour = await page.evaluateHandle(prepareTour);
    const play = (failing) =>
      tour.evaluate((run, number) => (window.unmount?.(), run(number)), failing);

    const clean = await play(0);
    assert.deepEqual([clean.reports, clean.requests], [[], 2]);
    assert.match(clean.text, /\(opened\).*Boil the fruit.*Say whom/);
    assert.notDeepEqual(await listeners(page), []);

    for (let failing = 1; failing <= clean.count; failing++) {
      const { reports, intact, lateCalls, unpublishedRequest, count } = await play(failing);
      assert.deepEqual(
        { failing, reports, intact, lateCalls, unpublishedRequest, count },
        {
          failing,
          reports: [["out-of-memory: an allocation failed", true]],
          intact: true,
          lateCalls: 0,
          unpublishedRequest: undefined,
          count: failing,
        },
      );
      assert.deepEqual(await listeners(page), [], `after allocation ${failing}`);
    }
    assert.deepEqual(await play(0), clean);
    t.diagnostic(`${clean.count} allocations`);
  },
);
