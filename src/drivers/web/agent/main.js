// The driver's side of the page. It runs before any script of the site's.

import { appActions, comeToRest, watchApp } from "./app.js";
import { formActions, formQuestions, isComposing, watchComposition } from "./forms.js";
import { outline } from "./outline.js";
import { mutePointer, pointerActions, pointerQuestions } from "./pointer.js";
import { fakePort, outbox, portActions } from "./port.js";
import { elements, readings } from "./reading.js";
import { Refusal } from "./refusal.js";

/** @typedef {Record<string, (...values: any[]) => unknown>} Functions */

/**
 * The driver names an element by its number.
 * @param {Functions} functions
 * @returns {Functions}
 */
const byNumber = (functions) =>
  Object.fromEntries(
    Object.entries(functions).map(([name, call]) => [
      name,
      (number, ...details) => call(elements[number], ...details),
    ]),
  );

/** @type {Functions} */
const actions = {
  ...appActions,
  ...portActions,
  ...byNumber({ ...pointerActions, ...formActions }),
};

/** @type {Functions} */
const offered = {
  ...readings,
  ...byNumber({ ...pointerQuestions, ...formQuestions }),
  outline,
  mutePointer,
  isComposing,
  async act(action, ...values) {
    const value = await actions[action](...values);
    await comeToRest();
    return value;
  },
};

/**
 * @param {string} name
 * @param {unknown[]} values
 */
async function weftAgent(name, values) {
  let answer;
  try {
    answer = { value: await offered[name](...values) };
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    answer = { refusal: thrown.message };
  }
  return JSON.stringify({ ...answer, messages: outbox.splice(0) });
}

/** A link or a form must not take the page away. Its events are left as they are. */
function stayOnPage() {
  /** @type {any} */ (window).navigation.addEventListener(
    "navigate",
    /** @param {Event & {destination: {sameDocument: boolean}}} event */
    (event) => event.destination.sameDocument || event.preventDefault(),
  );
}

if (window === top) {
  Object.assign(window, { weftAgent, weftPort: fakePort, name: "" });
  watchApp();
  watchComposition();
  stayOnPage();
}
