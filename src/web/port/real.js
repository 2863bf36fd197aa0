// The port that a page really has: it hands each request to its service.

import { failedBy, Failure } from "./failure.js";

/** @typedef {import("./wire.js").Field} Field */
/** @typedef {import("./wire.js").Reply} Reply */

/**
 * @typedef {object} Request
 * @property {string} id
 * @property {string} operation
 * @property {string} task
 * @property {Uint8Array[]} fields
 */

/**
 * @typedef {object} Port
 * @property {(request: Request, reply: (reply: Reply) => void) => () => void} start returns the
 *   function that cancels
 * @property {(request: Request) => Reply} call
 */

/**
 * @typedef {object} Open
 * @property {AbortSignal} signal aborts when the request ends, however it ends
 * @property {(...fields: Field[]) => void} more
 */

/**
 * What a service does, by verb; include/weft/services/operations.hpp gives the fields. Those of a
 * request are views of the module's memory, so they must be read before any `await`.
 * @typedef {object} Service
 * @property {Record<string, (fields: Uint8Array[]) => Field[] | void>} [calls]
 * @property {Record<string, (fields: Uint8Array[], open: Open) => Promise<Field[] | void>>} [jobs]
 * @property {Record<string, (fields: Uint8Array[], open: Open) => void>} [watches]
 */

/**
 * @param {Record<string, Service>} services by name
 * @returns {Port}
 */
export function realPort(services) {
  /**
   * @template {keyof Service} Group
   * @param {Group} group
   * @param {string} operation
   */
  function handlerOf(group, operation) {
    const [, service, verb] = operation.split("/");
    const handler = services[service]?.[group]?.[verb];
    return /** @type {NonNullable<Service[Group]>[string] | undefined} */ (handler);
  }

  /**
   * @param {string} operation
   * @returns {never}
   */
  function refuse(operation) {
    throw new Failure("unavailable", `a page cannot do ${operation}`);
  }

  /**
   * @param {Request} request
   * @param {Open} open
   * @returns {Promise<Reply | undefined>} nothing for a watch, which stays open
   */
  async function run({ operation, fields }, open) {
    const watch = handlerOf("watches", operation);
    if (watch) return void watch(fields, open);
    const job = handlerOf("jobs", operation) ?? refuse(operation);
    return { kind: "done", fields: (await job(fields, open)) ?? [] };
  }

  return {
    start(request, reply) {
      const ending = new AbortController();
      const { signal } = ending;
      run(request, {
        signal,
        more: (...fields) => signal.aborted || reply({ kind: "more", fields }),
      })
        .catch(failedBy)
        .then((last) => {
          if (!last || signal.aborted) return;
          ending.abort();
          reply(last);
        });
      return () => ending.abort();
    },

    call({ operation, fields }) {
      try {
        const call = handlerOf("calls", operation) ?? refuse(operation);
        return { kind: "done", fields: call(fields) ?? [] };
      } catch (thrown) {
        return failedBy(thrown);
      }
    },
  };
}
