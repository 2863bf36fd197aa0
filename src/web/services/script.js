// Calls between an app and its own JavaScript.

import { functionOf, rejection } from "../port/app_script.js";
import { Failure, messageOf } from "../port/failure.js";
import { textOf } from "../port/wire.js";

/**
 * A function that the app has exposed, and a call that it has yet to answer.
 * @typedef {{name: string, more: import("../port/real.js").Open["more"]}} Exposed
 * @typedef {{callee: Exposed, resolve: (value: unknown) => void, reject: (error: Error) => void}} Call
 */

/**
 * @param {string} name
 * @param {unknown} result
 */
function jsonOf(name, result) {
  try {
    return JSON.stringify(result) ?? "null";
  } catch (thrown) {
    throw new Failure("invalid-data", `the result of ${name} is not JSON: ${messageOf(thrown)}`);
  }
}

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default function ({ script, app }) {
  /** @type {Map<string, Exposed[]>} of those with one name, the newest is called */
  const exposed = new Map();
  /** @type {Map<string, Call>} by token */
  const unanswered = new Map();
  let callCount = 0;

  app.call = (name, ...values) =>
    new Promise((resolve, reject) => {
      const callee = exposed.get(name)?.at(-1);
      if (!callee) throw new Error(`weft: no mounted app exposes "${name}"`);
      const json = JSON.stringify(values);
      const token = String(callCount++);
      unanswered.set(token, { callee, resolve, reject });
      callee.more(token, json);
    });

  // The script's default export is given the app as soon as there is something to call.
  const { mount } = app;
  let greet = script.default;
  app.mount = (container) => {
    if (greet) queueMicrotask(greet.bind(null, app));
    greet = undefined;
    return mount(container);
  };

  return {
    jobs: {
      async call(fields) {
        const [name, json] = fields.map(textOf);
        const callee = functionOf(script, name);
        // A promise's callback runs after the turn that asked, so it finds the page up to date.
        const result = await Promise.resolve()
          .then(() => callee(...JSON.parse(json)))
          .catch((thrown) => Promise.reject(rejection(thrown)));
        return [jsonOf(name, result)];
      },
    },

    watches: {
      expose([field], { signal, more }) {
        const name = textOf(field);
        const callee = { name, more };
        const namesakes = exposed.get(name) ?? [];
        exposed.set(name, namesakes);
        namesakes.push(callee);
        signal.addEventListener("abort", () => {
          namesakes.splice(namesakes.lastIndexOf(callee), 1);
          if (!namesakes.length) exposed.delete(name);
          for (const [token, call] of unanswered) {
            if (call.callee !== callee) continue;
            unanswered.delete(token);
            call.reject(new Error(`weft: ${name} ended before it answered`));
          }
        });
      },
    },

    calls: {
      answer(fields) {
        const [token, succeeded, text] = fields.map(textOf);
        const call = unanswered.get(token);
        unanswered.delete(token);
        if (succeeded === "true") call?.resolve(JSON.parse(text));
        else call?.reject(new Error(`weft: ${call.callee.name}: ${text}`));
      },
    },
  };
}
