// A worker that runs group.mjs's spec in happy-dom. It finds elements by label and test id and sends
// bare events, since Testing Library's role queries and user-event are much slower.

import assert from "node:assert/strict";
import { fireEvent, within } from "@testing-library/dom";
import { Window } from "happy-dom";
import { mountTodos } from "./todo_app.js";

/** @import { Verdict } from "../verdicts.mjs" */

/**
 * @param {HTMLElement} body
 * @param {string} title
 * @param {boolean} allChecked What the last step expects.
 */
function steps(body, title, allChecked) {
  const screen = within(body);
  const field = screen.getByLabelText("New todo");
  fireEvent.input(field, { target: { value: title } });
  fireEvent.keyDown(field, { key: "Enter" });
  assert.equal(screen.getByTestId("left").textContent, "1 item left");
  fireEvent.click(screen.getByLabelText(title));
  assert.equal(screen.getByTestId("left").textContent, "0 items left");
  assert.equal(screen.getByLabelText("Mark all as complete").matches(":checked"), allChecked);
}

/**
 * @param {Verdict} spec
 * @returns {Promise<Verdict>}
 */
async function run([name, allChecked]) {
  const window = new Window();
  const { body } = window.document;
  try {
    mountTodos(body);
    steps(body, name, allChecked);
    return [name, true];
  } catch (error) {
    if (error instanceof assert.AssertionError) return [name, false];
    throw error;
  } finally {
    await window.happyDOM.close();
  }
}

process.on("message", async (/** @type {Verdict[]} */ specs) => {
  const verdicts = [];
  for (const spec of specs) verdicts.push(await run(spec));
  process.send?.(verdicts);
});
