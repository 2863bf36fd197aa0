import { numberOf } from "../port/wire.js";

/** `setTimeout` takes any longer wait as none at all. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/**
 * Calls `action` after the wait, and again after each wait that it returns.
 * @param {number} firstWait
 * @param {AbortSignal} signal
 * @param {() => number | void} action
 */
function schedule(firstWait, signal, action) {
  let timeout = 0;
  /** @param {number | void} left */
  function wait(left) {
    if (left === undefined || signal.aborted) return;
    const step = Math.min(left, LONGEST_TIMEOUT);
    timeout = window.setTimeout(() => wait(left > step ? left - step : action()), step);
  }
  signal.addEventListener("abort", () => clearTimeout(timeout));
  wait(firstWait);
}

/** @returns {import("../port/real.js").Service} */
export default () => ({
  calls: { now: () => [String(Date.now())] },
  jobs: {
    after: ([wait], { signal }) => new Promise((done) => schedule(numberOf(wait), signal, done)),
  },
  watches: {
    every([field], { signal, more }) {
      const period = numberOf(field);
      let due = performance.now() + period;
      schedule(period, signal, () => {
        more();
        // It keeps to its beat, and skips those that a busy or hidden page has missed.
        const now = performance.now();
        due += period * Math.max(1, Math.ceil((now - due) / period));
        return Math.ceil(due - now);
      });
    },
  },
});
