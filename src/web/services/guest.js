// Lends elements to an app's own JavaScript. include/weft/widgets/guest.hpp is the app's side.

import { functionOf, rejection } from "../port/app_script.js";
import { Failure, messageOf } from "../port/failure.js";
import { followMounts } from "../port/mounts.js";
import { textOf } from "../port/wire.js";

const MARK = "data-weft-guest";

/**
 * What a guest's function may return, or give a promise of.
 * @typedef {{update?: (properties: unknown) => unknown, detach?: () => unknown} | void} Guest
 */

/**
 * @param {import("../executor/weft.js").App} app
 * @returns {(id: string) => Element} finds each element once
 */
function elementFinder(app) {
  const containers = followMounts(app);

  /** @type {Map<string | null, Element>} One search finds all that a turn has added. */
  const found = new Map();
  function search() {
    queueMicrotask(() => found.clear());
    for (const root of [document, ...containers()]) {
      for (const element of root.querySelectorAll(`[${MARK}]`)) {
        found.set(element.getAttribute(MARK), element);
      }
    }
  }

  return (id) => {
    if (!found.has(id)) search();
    const element = found.get(id);
    if (!element) throw new Failure("not-found", "its element was not placed in a view");
    // Another module in the page counts from 1 too.
    element.removeAttribute(MARK);
    return element;
  };
}

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default function ({ script, app, warn }) {
  const findElement = elementFinder(app);
  /** @type {Map<string, (json: string) => void>} by id */
  const updaters = new Map();

  /**
   * @param {string} id
   * @param {string} name
   * @param {string} first its properties
   * @param {AbortSignal} signal
   */
  async function host(id, name, first, signal) {
    const element = findElement(id);
    const attach = functionOf(script, name);
    /** @param {() => unknown} step whose failure the guest outlives */
    async function attempt(step) {
      try {
        await step();
      } catch (thrown) {
        warn(`guest-failed: ${name}: ${messageOf(thrown)}`);
      }
    }

    let latest = first;
    updaters.set(id, (json) => (latest = json));
    signal.addEventListener("abort", () => updaters.delete(id));

    /** @type {Guest} */
    let guest;
    try {
      guest = attach(element, JSON.parse(first));
      // Only a promise is waited for, so that a plain guest is whole before the turn ends.
      if (guest instanceof Promise) guest = await guest;
    } catch (thrown) {
      throw rejection(thrown);
    }

    const detach = () => attempt(() => guest?.detach?.());
    if (signal.aborted) return detach();
    signal.addEventListener("abort", detach);

    /** @param {string} json */
    const update = (json) =>
      attempt(() => {
        if (!guest?.update) throw new Error("its properties changed, but it gave no update()");
        return guest.update(JSON.parse(json));
      });
    updaters.set(id, update);
    if (latest !== first) update(latest);
    await new Promise((ended) => signal.addEventListener("abort", ended));
  }

  return {
    jobs: {
      attach: ([id, name, json], { signal }) =>
        host(textOf(id), textOf(name), textOf(json), signal),
    },
    calls: { update: ([id, json]) => void updaters.get(textOf(id))?.(textOf(json)) },
  };
}
