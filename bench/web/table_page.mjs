// Drives one keyed table in a browser context, and so a process, of its own.

import * as inPage from "./in_page.js";

/** @typedef {Awaited<ReturnType<typeof openTable>>} TablePage */

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 */
export async function openTable(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  // Playwright's own evaluate and click load scripts into the page, which would be measured too.
  const session = await page.context().newCDPSession(page);

  /**
   * @template Result
   * @param {(argument: string) => Result} fn
   * @returns {Promise<Awaited<Result>>}
   */
  async function call(fn, argument = "") {
    const { result, exceptionDetails } = await session.send("Runtime.evaluate", {
      expression: `(${fn})(${JSON.stringify(argument)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(`${url}: ${exceptionDetails.exception?.description}`);
    return result.value;
  }

  page.on("pageerror", (error) => console.error(`${url}: ${error.message}`));
  await page.goto(url);
  await call(inPage.locate, "#run");

  return {
    /**
     * Clicks through trusted input, and waits for the page to settle.
     *
     * @param {string} selector
     * @param {string} [sample] A name under which to find the click in a trace.
     */
    async click(selector, sample) {
      const { x, y } = await call(inPage.locate, selector);
      await page.mouse.move(x, y);
      await page.mouse.down();
      if (sample !== undefined) {
        // The garbage of earlier clicks, and the frame that shows the press, are not this one's cost.
        await session.send("HeapProfiler.collectGarbage");
        await call(inPage.settle, `start ${sample}`);
      }
      await page.mouse.up();
      await call(inPage.settle, "end");
    },
    rows: () => call(inPage.describeRows),
    memory: () => call(inPage.measureMemory),
    close: () => page.close(),
  };
}
