// The top of the page: the verdict, the run's errors and warnings, and a card for each target.

import { bar, byId, counted, digits, element, inWords } from "./elements.js";
import { isBad, onTarget, tally } from "./results.js";

/** @import { Data } from "./data.js" */
/** @import { Outcome } from "./results.js" */

const noticesAtOnce = 100;

/**
 * @param {Data} data
 * @param {Outcome[]} outcomes
 */
export function showSummary({ title, targets, rows, errors, warnings }, outcomes) {
  const [state, verdict] = judge(outcomes, errors);
  const name = title || "Test results";
  document.title = `${verdict}: ${name}`;
  byId("heading").append(
    element("h1", {}, name),
    element("strong", { className: `verdict marked ${state}` }, verdict),
    element("p", {}, `${counted(rows.length, "case")} on ${counted(targets.length, "target")}`),
  );
  if (errors.length > 0) byId("notices").append(notices("fail", "error", errors));
  if (warnings.length > 0) byId("notices").append(notices("xfail", "warning", warnings));
  byId("targets").append(...targets.map((each, i) => targetCard(each, onTarget(outcomes, i))));
}

/**
 * @param {Outcome[]} outcomes
 * @param {string[]} errors
 */
function judge(outcomes, errors) {
  if (errors.length > 0 || outcomes.some(isBad)) return ["fail", "Failed"];
  const ran = outcomes.some(({ state }) => state === "pass" || state === "xfail");
  return ran ? ["pass", "Passed"] : ["skipped", "Nothing ran"];
}

/**
 * @param {string} look
 * @param {string} noun
 * @param {string[]} messages
 */
function notices(look, noun, messages) {
  const list = element("ul", { tabIndex: 0 });
  const more = element("button", { className: "control", onclick: extend });
  function extend() {
    const next = messages.slice(list.children.length, list.children.length + noticesAtOnce);
    list.append(...next.map((message) => element("li", {}, message)));
    const left = messages.length - list.children.length;
    more.textContent = `Show more (${digits(left)} left)`;
    more.hidden = left === 0;
  }
  extend();
  const summary = element("summary", {}, counted(messages.length, noun));
  return element("details", { className: `card notice ${look}`, open: true }, summary, list, more);
}

/**
 * @param {string} name
 * @param {Outcome[]} outcomes
 */
function targetCard(name, outcomes) {
  const counts = tally(outcomes);
  const lines = counts.map((each) => element("span", { className: each[0] }, inWords(each)));
  return element(
    "li",
    { className: "card" },
    element("h2", {}, name),
    bar(counts),
    element("p", {}, ...lines, counts.length === 0 && "No results"),
  );
}
