// Groups tests by the segments of their labels, and keeps track of what is on show.

import { isBad } from "./results.js";

/** @import { Outcome, Test } from "./results.js" */

export const pageSize = 50;

// Groups stop opening by themselves once this many rows are on show.
const rowBudget = 120;

export class Leaf {
  /**
   * @param {Test} test
   * @param {Group} parent
   */
  constructor(test, parent) {
    this.test = test;
    this.parent = parent;
    this.title = test.path.at(-1) ?? "";
    this.bad = test.outcomes.some(isBad);
    /** @type {Outcome | undefined} The one whose detail is on show. */
    this.chosen = undefined;
  }
}

export class Group {
  static #made = 0;
  id = Group.#made++;
  /** @type {(Group | Leaf)[]} */
  children = [];
  /** @type {Map<string, Group>} */
  #groups = new Map();
  /** @type {Outcome[]} Those of every test below. */
  outcomes = [];
  size = 0;
  bad = false;
  open = false;
  page = 0;

  /**
   * @param {string} title
   * @param {Group} [parent]
   */
  constructor(title, parent) {
    this.title = title;
    this.parent = parent;
  }

  /** @param {Test} test */
  add(test, depth = 0) {
    this.size += test.cases.length;
    this.outcomes.push(...test.outcomes);
    this.bad ||= test.outcomes.some(isBad);
    if (depth === test.path.length - 1) this.children.push(new Leaf(test, this));
    else this.#group(test.path[depth]).add(test, depth + 1);
  }

  /** @param {string} title */
  #group(title) {
    let group = this.#groups.get(title);
    if (!group) {
      group = new Group(title, this);
      this.#groups.set(title, group);
      this.children.push(group);
    }
    return group;
  }

  putFailuresFirst() {
    this.children.sort((a, b) => Number(b.bad) - Number(a.bad));
    for (const group of this.#groups.values()) group.putFailuresFirst();
  }

  get onPage() {
    return this.children.slice(this.page * pageSize, (this.page + 1) * pageSize);
  }

  /** @returns {Leaf[]} */
  failures() {
    return this.children
      .filter(({ bad }) => bad)
      .flatMap((child) => (child instanceof Group ? child.failures() : child));
  }
}

/**
 * @param {Test[]} tests
 * @param {boolean} eager Whether groups without failures open too.
 */
export function growTree(tests, eager) {
  const root = new Group("");
  for (const test of tests) root.add(test);
  root.putFailuresFirst();

  let rows = 0;
  /** @param {Group} group */
  function open(group) {
    group.open = true;
    rows += group.onPage.length;
    for (const child of group.onPage) {
      const wanted = eager || child.bad || group.children.length === 1;
      if (child instanceof Group && wanted && rows + child.onPage.length <= rowBudget) open(child);
    }
  }
  open(root);
  return root;
}

/**
 * Opens the groups above a node, each at the page that leads to it.
 *
 * @param {Group | Leaf} node
 * @returns {Group[]} Those that were closed.
 */
export function reveal(node) {
  const { parent } = node;
  if (!parent) return [];
  const opened = parent.open ? [] : [parent];
  parent.open = true;
  parent.page = Math.floor(parent.children.indexOf(node) / pageSize);
  return [...opened, ...reveal(parent)];
}
