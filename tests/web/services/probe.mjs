// Drives the probe app, through the functions that it exposes.

import { pageTest } from "../browser.mjs";

/** Loads the probe's own page, and gives the ways to talk to it. */
export async function openProbe(page, url = "/probe/") {
  await page.goto(url);
  return probeIn(page);
}

/** The same for a page that has started to load it. */
export async function probeIn(page) {
  const first = (...topics) => page.evaluate((topics) => window.probe.next(...topics), topics);
  const call = (...values) => page.evaluate((values) => window.probe.app.call(...values), values);

  /** What the job gives, or `{failed: message}`. */
  async function outcome() {
    const [topic, value] = await first("done", "failed");
    return topic === "done" ? value : { failed: value };
  }

  await first("ready");
  return {
    call,
    outcome,
    /** Starts a job, and waits for its outcome. */
    run: (...values) => call(...values).then(outcome),
    /** Waits for the next word on a topic. */
    next: async (topic) => (await first(topic))[1],
    /** Takes what has been said on a topic so far. */
    heard: (topic) => page.evaluate((topic) => window.probe.heard(topic), topic),
  };
}

/**
 * A test of the probe. `prepare` is given the page before it loads.
 */
export function probeTest(name, body, { url, prepare } = {}) {
  pageTest(name, async (tools) => {
    const { page } = tools;
    await prepare?.(page);
    await body({ ...tools, ...(await openProbe(page, url)) });
  });
}

/** A test of the probe as loaded by a page of another's, with `window.mounted` in its #first. */
export function embeddedTest(name, body, options = {}) {
  pageTest(name, async (tools) => {
    const { page } = tools;
    await page.goto("/page/");
    await options.prepare?.(page);
    await page.evaluate(async (options) => {
      const { load } = await import("/probe/weft.js");
      const app = await load("/probe/app.wasm", options);
      window.mounted = app.mount(document.querySelector("#first"));
    }, options.load);
    await body({ ...tools, ...(await probeIn(page)) });
  });
}

/** The arguments of the probe's "send". */
export function request(url, { method = "GET", headers = {}, body = [], ...limits } = {}) {
  const { timeout = 250_000, limit = 2 ** 28 } = limits;
  const pairs = Object.entries(headers).map(([name, value]) => ({ name, value }));
  return ["send", method, url, pairs, [...body], timeout, limit];
}
