// The table of cases against targets. Only the open page of each open group is in the document.

import { detailOf } from "./detail.js";
import { bar, digits, element, inWords } from "./elements.js";
import { isBad, onTarget, states, tally } from "./results.js";
import { Group, pageSize, reveal } from "./tree.js";

/** @import { Outcome } from "./results.js" */
/** @import { Leaf } from "./tree.js" */

export class Table {
  #body = element("tbody", {});
  #targets;
  #root = new Group("");
  /** @type {Leaf | undefined} Only one detail is on show at a time. */
  #detailed;
  /** @type {Group[]} Opened only to reach a failure. They close again, or the page would grow. */
  #visited = [];
  /** @type {Map<unknown, HTMLElement>} By what each stands for, so that focus outlives a redraw. */
  #buttons = new Map();

  /**
   * @param {HTMLElement} table
   * @param {string[]} targets
   */
  constructor(table, targets) {
    this.#targets = targets;
    const headings = ["Case", ...targets].map((text) => element("th", { scope: "col" }, text));
    table.append(element("thead", {}, element("tr", {}, ...headings)), this.#body);
  }

  /**
   * Shows a tree, with the detail of its first failure.
   *
   * @param {Group} root
   */
  show(root) {
    this.#root = root;
    this.#detailed = undefined;
    this.#chooseNextFailure();
    this.#draw();
  }

  goToNextFailure() {
    const outcome = this.#chooseNextFailure();
    this.#draw(outcome);
    this.#body.querySelector(".detail")?.scrollIntoView({ block: "nearest" });
  }

  #chooseNextFailure() {
    const failures = this.#root
      .failures()
      .flatMap((leaf) => leaf.test.outcomes.filter(isBad).map((outcome) => ({ leaf, outcome })));
    if (failures.length === 0) return undefined;
    const current = failures.findIndex(({ outcome }) => outcome === this.#detailed?.chosen);
    const { leaf, outcome } = failures[(current + 1) % failures.length];
    for (const group of this.#visited) group.open = false;
    this.#visited = reveal(leaf);
    this.#choose(leaf, outcome);
    return outcome;
  }

  /**
   * @param {Leaf} leaf
   * @param {Outcome | undefined} outcome
   */
  #choose(leaf, outcome) {
    if (this.#detailed) this.#detailed.chosen = undefined;
    this.#detailed = leaf;
    leaf.chosen = outcome;
  }

  /** @param {unknown} [focus] */
  #draw(focus) {
    this.#buttons.clear();
    this.#body.replaceChildren(...this.#contents(this.#root, 0));
    if (focus) this.#buttons.get(focus)?.focus();
  }

  /**
   * @param {unknown} subject
   * @param {Partial<HTMLButtonElement>} properties
   * @param {() => void} change
   */
  #button(subject, properties, change) {
    const button = element("button", properties);
    button.onclick = () => {
      change();
      this.#draw(subject);
    };
    this.#buttons.set(subject, button);
    return button;
  }

  /**
   * @param {Group} group
   * @param {number} depth
   * @returns {HTMLElement[]}
   */
  #contents(group, depth) {
    const rows = group.onPage.flatMap((child) =>
      child instanceof Group ? this.#groupRows(child, depth) : this.#leafRows(child, depth),
    );
    return group.children.length > pageSize ? [this.#pager(group, depth), ...rows] : rows;
  }

  /**
   * @param {Group} group
   * @param {number} depth
   */
  #groupRows(group, depth) {
    const properties = { className: "opener", ariaExpanded: String(group.open) };
    const opener = this.#button(group, properties, () => (group.open = !group.open));
    opener.append(group.title, " ", element("small", {}, digits(group.size)));
    const cells = this.#targets.map((_, target) => shares(onTarget(group.outcomes, target)));
    const row = indentedRow(depth, element("th", { scope: "row" }, opener), ...cells);
    return group.open ? [row, ...this.#contents(group, depth + 1)] : [row];
  }

  /**
   * @param {Leaf} leaf
   * @param {number} depth
   */
  #leafRows(leaf, depth) {
    const cells = this.#targets.map((_, target) => {
      const marks = onTarget(leaf.test.outcomes, target).map((each) => this.#mark(leaf, each));
      return marks.length > 0 ? element("td", {}, ...marks) : noResult();
    });
    const heading = element("th", { scope: "row", className: "case" }, leaf.title);
    const row = indentedRow(depth, heading, ...cells);
    if (!leaf.chosen) return [row];
    return [row, this.#wideRow(depth, detailOf(leaf.chosen, this.#targets[leaf.chosen.target]))];
  }

  /**
   * @param {Leaf} leaf
   * @param {Outcome} outcome
   */
  #mark(leaf, outcome) {
    const { of, state, target, notes } = outcome;
    const chosen = leaf.chosen === outcome;
    const properties = {
      className: `mark marked ${state}`,
      textContent: of.host,
      title: [states[state].words, notes.detail].filter(Boolean).join(": "),
      ariaLabel: `${of.label} ${states[state].words} on ${this.#targets[target]}`,
      ariaExpanded: String(chosen),
    };
    return this.#button(outcome, properties, () =>
      this.#choose(leaf, chosen ? undefined : outcome),
    );
  }

  /**
   * @param {Group} group
   * @param {number} depth
   */
  #pager(group, depth) {
    const { page, children, onPage } = group;
    const last = Math.ceil(children.length / pageSize) - 1;
    const turns = Object.entries({ First: 0, Previous: page - 1, Next: page + 1, Last: last });
    const buttons = turns.map(([textContent, to]) => {
      const leads = to !== page && to >= 0 && to <= last;
      // Not `disabled`, which would drop the focus on reaching either end.
      const properties = { className: "control", textContent, ariaDisabled: String(!leads) };
      const turn = () => (group.page = leads ? to : page);
      return this.#button(`${group.id} ${textContent}`, properties, turn);
    });
    const first = page * pageSize;
    const range = `${digits(first + 1)}–${digits(first + onPage.length)}`;
    const place = element("span", {}, `${range} of ${digits(children.length)}`);
    return this.#wideRow(depth, element("div", { className: "pager" }, ...buttons, place));
  }

  /**
   * @param {number} depth
   * @param {HTMLElement} content
   */
  #wideRow(depth, content) {
    return indentedRow(depth, element("td", { colSpan: this.#targets.length + 1 }, content));
  }
}

/**
 * @param {number} depth
 * @param {HTMLElement[]} cells
 */
function indentedRow(depth, ...cells) {
  const row = element("tr", {}, ...cells);
  row.style.setProperty("--depth", String(depth));
  return row;
}

/**
 * A group's cell.
 *
 * @param {Outcome[]} outcomes
 */
function shares(outcomes) {
  if (outcomes.length === 0) return noResult();
  const counts = tally(outcomes);
  const words = counts.map(inWords).join(", ");
  const bad = outcomes.filter(isBad).length;
  const failing = bad > 0 && element("b", { className: "marked fail" }, digits(bad));
  const picture = Object.assign(bar(counts), { role: "img", ariaLabel: words });
  return element("td", { className: "shares", title: words }, picture, failing);
}

function noResult() {
  return element("td", { className: "absent" }, "no result");
}
