// Runs a file's tests in one Chromium, against the sites of a Wasm build.

import assert from "node:assert/strict";
import path from "node:path";
import { after, test } from "node:test";
import { webBuild } from "../builds.mjs";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";

export const sites = webBuild;

/** A test may add paths that the server answers itself. */
export const handlers = new Map();

const server = await serve(
  { "/": sites, "/page/": path.join(import.meta.dirname, "page") },
  { handlers },
);
const browser = await launchChromium();

async function newContext() {
  const context = await browser.newContext({ baseURL: server.url });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) => {
      console.error(`violates ${event.effectiveDirective}`);
    });
  });
  return context;
}

after(async () => {
  await browser.close();
  await server.close();
});

/**
 * A test in a fresh page. `body` is given the page, Node's `t`, and `errors()`, which takes those
 * that the page has reported. Any that are left fail the test.
 */
export function pageTest(name, body) {
  test(name, async (t) => {
    const context = await newContext();
    t.after(() => context.close());
    const page = await context.newPage();
    const reported = [];
    page.on("pageerror", (error) => reported.push(`uncaught: ${error.message}`));
    page.on("console", (message) => message.type() === "error" && reported.push(message.text()));
    async function errors() {
      // Reports come in order with the answer to this.
      await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
      return reported.splice(0);
    }
    await body({ page, errors, t });
    assert.deepEqual(await errors(), []);
  });
}

/** A test in page/index.html, with the scenes loaded but not mounted. */
export function stageTest(name, body) {
  pageTest(name, async ({ page, errors }) => {
    await page.goto("/page/");
    await page.evaluate(() => window.stage.load());
    await body({
      page,
      errors,
      /** Mounts a scene. */
      show: (scene, { container = "#first", cloned = false } = {}) =>
        page
          .locator(container)
          .evaluate(
            (element, [scene, cloned]) => void window.stage.show(scene, element, cloned),
            [scene, cloned],
          ),
      /** Sends the scene a command. */
      tell: (type, detail) =>
        page.evaluate(
          ([type, detail]) => window.stage.send(document.querySelector(".scene"), type, detail),
          [type, detail],
        ),
      /** Takes the lines that the scene has printed. */
      said: () => page.evaluate(() => window.stage.lines.splice(0)),
      timers: () => page.evaluate(() => window.stage.timers()),
      frame: () => page.evaluate(() => window.stage.frame()),
    });
  });
}

/** A test of a scene from scenes/. */
export function sceneTest(scene, name, body, options) {
  stageTest(name, async (tools) => {
    await tools.show(scene, options);
    await body(tools);
  });
}

/** The same twice, since a built block and a cloned one get their listeners in different ways. */
export function builtAndCloned(scene, name, body) {
  sceneTest(scene, `${name} (built)`, body);
  sceneTest(scene, `${name} (cloned)`, body, { cloned: true });
}
