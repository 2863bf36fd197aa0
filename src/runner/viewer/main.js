// Starts the viewer, and narrows its table by the search box and the filters.

import { byId, counted, digits, element, inWords } from "./elements.js";
import { onKey } from "./keyboard.js";
import { matches, readTests, tally } from "./results.js";
import { showSummary } from "./summary.js";
import { Table } from "./table.js";
import { growTree } from "./tree.js";

/** @import { State } from "./results.js" */

/** @type {import("./data.js").Data} */
const data = JSON.parse(byId("results").textContent ?? "");
const tests = readTests(data);
const outcomes = tests.flatMap((test) => test.outcomes);
const table = new Table(byId("cases"), data.targets);
const search = /** @type {HTMLInputElement} */ (byId("search"));
/** @type {Set<State>} */
const wanted = new Set();

function narrow() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const narrowed = words.length > 0 || wanted.size > 0;
  const found = tests.filter((test) => matches(test, words, wanted));
  const root = growTree(found, narrowed);
  table.show(root);

  const all = counted(data.rows.length, "case");
  byId("shown").textContent = narrowed ? `${digits(root.size)} of ${all}` : all;
  byId("next").hidden = !root.bad;
}

/** @param {[State, number]} entry */
function filter(entry) {
  const [state] = entry;
  const properties = { className: `control marked ${state}`, ariaPressed: "false" };
  const button = element("button", properties, inWords(entry));
  button.onclick = () => {
    if (!wanted.delete(state)) wanted.add(state);
    button.ariaPressed = String(wanted.has(state));
    narrow();
  };
  return button;
}

showSummary(data, outcomes);
byId("filters").append(...tally(outcomes).map(filter));
byId("next").onclick = () => table.goToNextFailure();
search.oninput = narrow;
document.onkeydown = onKey;
narrow();
