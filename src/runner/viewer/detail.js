// All that is known of one outcome.

import { duration, element } from "./elements.js";
import { states } from "./results.js";

/** @import { Outcome } from "./results.js" */

/**
 * @param {Outcome} outcome
 * @param {string} target
 */
export function detailOf({ of, state, ms, notes }, target) {
  const { detail, output, partial, excuse, replay, ending } = notes;
  const story = [`${states[state].words} on ${target}`, ending, ms !== null && duration(ms)];
  const facts = [
    ...fact("Detail", detail),
    ...fact("Known failure", excuse === "" ? "No reason is given." : excuse),
    ...fact("Name", of.name !== of.label && element("code", {}, of.name)),
    ...fact(
      partial ? "Partial output" : "Output",
      output && element("pre", { tabIndex: 0 }, output),
    ),
    ...fact("Replay", replay && copyable(replay)),
  ];
  return element(
    "section",
    { className: `detail ${state}`, ariaLabel: "Outcome" },
    element("h3", {}, of.label),
    element("p", {}, story.filter(Boolean).join(" · ")),
    facts.length > 0 && element("dl", {}, ...facts),
  );
}

/**
 * @param {string} term
 * @param {Node | string | false | undefined} value
 */
function fact(term, value) {
  return value ? [element("dt", {}, term), element("dd", {}, value)] : [];
}

/** @param {string} command */
function copyable(command) {
  const code = element("code", {}, command);
  const button = element("button", { className: "control", ariaLive: "polite" }, "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(command);
      button.textContent = "Copied";
    } catch {
      // Pages served over plain HTTP have no clipboard.
      getSelection()?.selectAllChildren(code);
      button.textContent = "Selected";
    }
  };
  return element("div", { className: "copyable" }, code, button);
}
