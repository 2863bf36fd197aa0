// Each piece of work gets a Worker of its own, which runs ../port/worker.js.

import { Failure } from "../port/failure.js";
import { textOf } from "../port/wire.js";

/** Each holds a whole instance of the app. The rest wait, in order. */
const MOST_WORKERS = Math.min(Math.max(navigator.hardwareConcurrency, 2), 8);

/** A page that requires Trusted Types takes a Worker's address only from a policy. */
const policy = /** @type {any} */ (globalThis).trustedTypes?.createPolicy("weft-worker", {
  createScriptURL: String,
});

/** @param {import("../port/wire.js").Field} field */
const asText = (field) =>
  typeof field === "string" ? field : textOf(/** @type {Uint8Array} */ (field));

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default function ({ module, site, warn }) {
  const url = new URL("worker.js", site);
  /** @type {Set<() => void>} lets each request begin; the first few have */
  const line = new Set();

  /**
   * @param {AbortSignal} signal gives up the place
   * @returns {Promise<void>}
   */
  function placeInLine(signal) {
    const admit = () => [...line].slice(0, MOST_WORKERS).forEach((begin) => begin());
    return new Promise((begin) => {
      signal.addEventListener("abort", () => line.delete(begin) && admit());
      line.add(begin);
      admit();
    });
  }

  return {
    jobs: {
      async run(views, { signal, more }) {
        const fields = views.map((view) => view.slice());
        await placeInLine(signal);
        signal.throwIfAborted();

        const worker = new Worker(policy?.createScriptURL(url) ?? url, { type: "module" });
        signal.addEventListener("abort", () => worker.terminate());
        worker.postMessage(
          { module, fields },
          fields.map((field) => field.buffer),
        );
        return new Promise((resolve, reject) => {
          worker.onerror = () => reject(new Failure("unavailable", `${url} did not start`));
          /** @param {MessageEvent<import("../port/worker.js").Message>} event */
          worker.onmessage = ({ data: { kind, fields } }) => {
            if (kind === "more") more(...fields);
            else if (kind === "done") resolve(fields);
            else if (kind === "warning") warn(fields[0]);
            else reject(new Failure(asText(fields[0]), asText(fields[1])));
          };
        });
      },
    },
  };
}
