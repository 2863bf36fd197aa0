import assert from "node:assert/strict";
import { sceneTest, stageTest } from "./browser.mjs";
import { listeners } from "./inspect.mjs";

/** The one diagnostic that the page has reported. */
async function only(errors) {
  const reported = await errors();
  assert.equal(reported.length, 1, reported.join("\n"));
  return reported[0];
}

const diagnostics = {
  handler: /^weft: broken: in a handler$/,
  prepare: /^weft: broken: in prepare$/,
  long: /^weft: broken: x{400,504}$/,
  disposed: /^weft: disposed: /,
  trap: /^weft: crashed: RuntimeError: unreachable$/,
  library: /^weft: abort: out_of_range was thrown .* with message "vector"$/,
  exit: /^weft: abort: the app called exit$/,
};

for (const [failure, diagnostic] of Object.entries(diagnostics)) {
  sceneTest("failing", `a failure poisons the instance (${failure})`, async (tools) => {
    const { page, show, tell, said, errors } = tools;
    await show("lodger", { container: "#second" });
    const before = await page.content();
    await tell(failure);
    assert.match(await only(errors), diagnostic);

    await page.click("text=before");
    await page.click("text=0 of 0");
    await tell("handler");
    assert.deepEqual(await said(), []);
    assert.equal(await page.content(), before);
    assert.deepEqual(await listeners(page), []);
  });
}

stageTest("a page can take the diagnostic, and clear a poisoned app away", async ({ page }) => {
  const before = await page.content();
  const seen = await page.evaluate(async () => {
    const { stage } = window;
    const reports = [];
    await stage.load({ report: (...report) => reports.push(report) });
    const { scene, unmount } = stage.show("failing", document.body);
    stage.send(scene, "handler");
    const observers = stage.observing.size;
    unmount();
    stage.app.mount(document.body);
    return { reports, observers, sheets: document.adoptedStyleSheets.length };
  });
  assert.deepEqual(seen, { reports: [["broken: in a handler", true]], observers: 0, sheets: 0 });
  assert.equal(await page.content(), before);
});

for (const scene of ["deep-regions", "deep-elements"]) {
  sceneTest(scene, `nesting past the limit is the named error (${scene})`, async (tools) => {
    const { page, tell, errors } = tools;
    await tell("set", "900");
    assert.deepEqual(await errors(), []);
    await tell("set", "100000");
    assert.match(await only(errors), /^weft: too-deep: /);
    assert.equal(await page.textContent(".scene"), "bottom");
  });
}

sceneTest("focus-loop", "handlers that keep moving the focus are stopped", async (tools) => {
  await tools.tell("start");
  assert.match(await only(tools.errors), /^weft: focus-loop: /);
});

sceneTest("reentrant", "an event during a commit waits, and may grow memory", async (tools) => {
  const { page, tell, said } = tools;
  const memory = () => page.evaluate(() => window.stage.wasm.memory.buffer.byteLength);
  const before = await memory();
  await tell("start");
  assert.deepEqual(await said(), ["effect idle", "effect started", "effect grown"]);
  assert.ok((await memory()) > before);
  assert.equal(await page.textContent("p[title=grown]"), "grown");
});
