// Joins a module to its services. A site's services.js calls this with those that its app uses.

import { realPort } from "./real.js";
import { readFields, textOf, writeReply } from "./wire.js";

/** @typedef {import("./real.js").Port} Port */

/**
 * What weft.js lends to the services.
 * @typedef {[
 *   module: WebAssembly.Module,
 *   enter: (call: () => void) => void,
 *   report: (message: string, fatal: boolean) => void,
 *   options: import("../executor/weft.js").Options,
 * ]} Executor
 */

/**
 * What each service is made from.
 * @typedef {object} Context
 * @property {WebAssembly.Module} module
 * @property {(message: string) => void} warn
 * @property {URL} site the folder of the module and its scripts
 * @property {URL} base the folder that is the app's "/"
 * @property {Record<string, any>} script the app's own JavaScript
 * @property {import("../executor/weft.js").App} app what `load` gives, for a service to add to
 */

/**
 * @typedef {object} Connection
 * @property {Record<string, Function>} imports
 * @property {(wasm: any, app: Context["app"]) => void} start comes before the module first runs
 * @property {() => void} stop cancels every request
 */

/**
 * @param {Executor} executor
 * @param {string} url of the site's services.js
 * @param {Record<string, (context: Context) => import("./real.js").Service>} makers
 * @param {object} script
 * @returns {Connection}
 */
export function connect([module, enter, report, options], url, makers, script) {
  const site = new URL(".", url);
  const base = new URL(options.base ?? site, document.baseURI);
  if (!base.pathname.endsWith("/")) base.pathname += "/";

  /** @type {Map<bigint, () => void>} */
  const cancels = new Map();
  /** @type {import("./wire.js").Exports} */
  let wasm;
  /** @type {Port} */
  let port;
  let isReal = true;

  /**
   * @param {bigint} id
   * @param {number} address
   * @param {number} count
   */
  function readRequest(id, address, count) {
    const [operation, task, ...fields] = readFields(wasm, address, count);
    return {
      id: String(BigInt.asUintN(64, id)),
      operation: textOf(operation),
      task: textOf(task),
      // A task's are used later, and a port that stands in for the real one may keep any.
      fields: isReal && !task.length ? fields : fields.map((field) => field.slice()),
    };
  }

  /** @param {bigint} id */
  function cancel(id) {
    const stop = cancels.get(id);
    cancels.delete(id);
    stop?.();
  }

  return {
    imports: {
      /** @type {(id: bigint, address: number, count: number) => void} */
      start(id, address, count) {
        const request = readRequest(id, address, count);
        /** @param {import("./wire.js").Reply} reply */
        const deliver = (reply) =>
          enter(() => {
            if (reply.kind !== "more") cancels.delete(id);
            wasm.weft_deliver(id, writeReply(wasm, reply));
          });
        const begin = () => void cancels.set(id, port.start(request, deliver));
        if (!request.task) return begin();
        // These wait for the end of the turn, and never run if it poisons the instance.
        cancels.set(id, () => enter(() => cancel(id)));
        enter(begin);
      },
      cancel,
      /** @type {(address: number, count: number) => number} */
      call: (address, count) => writeReply(wasm, port.call(readRequest(0n, address, count))),
      send() {}, // Only a Worker does.
    },

    start(exports, app) {
      wasm = exports;
      /** @type {Context} */
      const context = {
        module,
        warn: (message) => report(message, false),
        site,
        base,
        script: { ...script, ...options.script },
        app,
      };
      const services = Object.entries(makers).map(([name, make]) => [name, make(context)]);
      const real = realPort(Object.fromEntries(services));
      // This is how specs put their fakes in.
      port = /** @type {{weftPort?: (real: Port) => Port}} */ (globalThis).weftPort?.(real) ?? real;
      isReal = port === real;
    },

    stop() {
      for (const id of cancels.keys()) cancel(id);
    },
  };
}
