// What the services that run an app's own JavaScript share.

import { Failure, messageOf } from "./failure.js";

/** @typedef {import("./connect.js").Context} Context */

/**
 * @param {Context["script"]} script
 * @param {string} name
 * @returns {Function}
 */
export function functionOf(script, name) {
  if (Object.hasOwn(script, name) && typeof script[name] === "function") return script[name];
  throw new Failure("not-found", `the app's script exports no function "${name}"`);
}

/**
 * Whatever a script throws is of the one kind, even a DOMException.
 * @param {unknown} thrown
 */
export const rejection = (thrown) => new Failure("rejected", messageOf(thrown));
