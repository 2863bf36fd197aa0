// The harness's functions that run in the page. Each is sent as text, so none may use another.

/**
 * Waits for the element to exist, and returns its centre.
 *
 * @param {string} selector
 */
export async function locate(selector) {
  for (const start = performance.now(); performance.now() - start < 10_000; ) {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (box?.width) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    await new Promise(requestAnimationFrame);
  }
  throw new Error(`nothing visible matches ${selector}`);
}

/**
 * Waits out two frames and the tasks that follow them, which takes in any deferred work. The time
 * stamps tell trace.mjs which callbacks are the harness's.
 *
 * @param {string} lastStamp
 */
export function settle(lastStamp) {
  /** @param {() => void} next */
  const afterFrame = (next) =>
    requestAnimationFrame(() => {
      console.timeStamp("harness");
      setTimeout(() => {
        console.timeStamp("harness");
        next();
      });
    });
  return new Promise((resolve) =>
    afterFrame(() => afterFrame(() => resolve(console.timeStamp(lastStamp)))),
  );
}

/**
 * Describes each row by what both sides must agree on: its elements, its text but for the random
 * words, and where it was and whether it had those words when this was last called.
 */
export function describeRows() {
  const page = /** @type {{ seen?: Map<Element, { index: number, words?: string }> }} */ (window);
  const threeWords = /[a-z]+ [a-z]+ [a-z]+/i;

  /** @type {(element: Element) => string} */
  const describe = (element) => {
    const tag = [element.localName, ...[...element.classList].sort()].join(".");
    const inside = [...element.children].map(describe).join(" ") || element.textContent;
    return `${tag}${element.ariaHidden ? "[hidden]" : ""}(${inside?.replace(threeWords, "LABEL")})`;
  };

  const before = page.seen;
  const seen = (page.seen = new Map());
  return [...document.querySelectorAll("table.test-data > tbody > tr")].map((row, index) => {
    const words = row.textContent?.match(threeWords)?.[0];
    const old = before?.get(row);
    seen.set(row, { index, words });
    const origin = old ? `from ${old.index}${old.words === words ? "" : ", relabelled"}` : "new";
    return `${describe(row)} ${origin}`;
  });
}

/** The bytes that the page holds, in JavaScript, Wasm memory and the DOM, after a collection. */
export async function measureMemory() {
  // @ts-expect-error: only Chromium has it, so TypeScript's library does not.
  const { bytes } = await performance.measureUserAgentSpecificMemory();
  return /** @type {number} */ (bytes);
}
