// Keeps the Tab key within an element.

import { focus } from "../executor/dom.js";

const FOCUSABLE = "a[href],button,input,select,textarea,summary,iframe,[tabindex]";

/** @type {(a: HTMLInputElement, b: HTMLInputElement) => boolean} */
const shareRadioGroup = (a, b) =>
  a.type === "radio" && b.type === "radio" && !!a.name && a.name === b.name && a.form === b.form;

/**
 * In tree order. A radio group's stop is its checked button, if it has one.
 * @param {Element} scope
 */
export function stopsIn(scope) {
  const all = /** @type {HTMLInputElement[]} */ ([...scope.querySelectorAll(FOCUSABLE)]).filter(
    (each) =>
      each.tabIndex >= 0 && !each.matches(":disabled,[inert],[inert] *") && each.checkVisibility(),
  );
  const checked = all.filter((each) => each.checked);
  return all.filter((each) => each.checked || !checked.some((one) => shareRadioGroup(each, one)));
}

/**
 * Leaves Tab to the browser, unless that would take the focus out of the scope.
 * @param {KeyboardEvent} event
 * @param {Element} scope
 */
export function wrapTab(event, scope) {
  if (event.key !== "Tab" || event.defaultPrevented || event.ctrlKey || event.altKey) return;
  const from = /** @type {any} */ (scope.getRootNode()).activeElement ?? scope;
  const stops = stopsIn(scope).filter((each) => !shareRadioGroup(each, from));
  const ahead = event.shiftKey
    ? Node.DOCUMENT_POSITION_PRECEDING
    : Node.DOCUMENT_POSITION_FOLLOWING;
  if (scope.contains(from) && stops.some((each) => from.compareDocumentPosition(each) & ahead)) {
    return;
  }
  event.preventDefault();
  const to = stops.at(event.shiftKey ? -1 : 0);
  if (!to) return;
  focus(to);
  if (to instanceof HTMLInputElement) to.select();
}
