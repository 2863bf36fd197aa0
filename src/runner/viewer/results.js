// Reads the page's data into tests, each with its outcomes on every host and target.

/** @import { Data, Notes } from "./data.js" */

/** The statuses, with known failures told apart. The worst come first. */
export const states = {
  fail: { words: "failed", bad: true },
  xpass: { words: "passed unexpectedly", bad: true },
  "not-reached": { words: "not reached", bad: true },
  xfail: { words: "failed as expected", bad: false },
  pass: { words: "passed", bad: false },
  skipped: { words: "skipped", bad: false },
  "not-applicable": { words: "not applicable", bad: false },
  deselected: { words: "deselected", bad: false },
};

/**
 * @typedef {keyof typeof states} State
 * @typedef {{ label: string, name: string, host: string }} Case
 * @typedef {{ of: Case, target: number, state: State, ms: number | null, notes: Notes }} Outcome
 *
 * @typedef {object} Test The cases that differ only in their host.
 * @property {string[]} path
 * @property {Case[]} cases
 * @property {Outcome[]} outcomes
 */

// Past this, the rest of a label is one segment.
const deepest = 8;

/** @param {Outcome} outcome */
export const isBad = (outcome) => states[outcome.state].bad;

/**
 * @param {Outcome[]} outcomes
 * @returns {[State, number][]} How many are in each state that occurs, the worst first.
 */
export function tally(outcomes) {
  const counts = new Map(Object.keys(states).map((state) => [/** @type {State} */ (state), 0]));
  for (const { state } of outcomes) counts.set(state, (counts.get(state) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > 0);
}

/**
 * @param {Outcome[]} outcomes
 * @param {number} target
 */
export const onTarget = (outcomes, target) => outcomes.filter((each) => each.target === target);

/** @param {Data} data */
export function readTests({ rows, statuses }) {
  /** @type {Test[]} */
  const tests = [];
  /** @type {Map<string, Test>} */
  const hosted = new Map();

  for (const [label, name, host, cells] of rows) {
    const of = { label, name: name || label, host };
    const path = pathOf(of);
    let test = host ? hosted.get(path.join("/")) : undefined;
    if (!test || test.cases.some((other) => other.host === host)) {
      test = { path, cases: [], outcomes: [] };
      tests.push(test);
      if (host) hosted.set(path.join("/"), test);
    }
    test.cases.push(of);
    for (const [target, cell] of cells.entries()) {
      if (!cell) continue;
      const [status, ms = null, notes = {}] = cell;
      test.outcomes.push({ of, target, state: stateOf(statuses[status], notes), ms, notes });
    }
  }
  return tests;
}

/** @param {Case} of */
function pathOf({ label, host }) {
  const path = label.split("/");
  // The first segment is the suite, which may happen to share the host's name.
  const at = host ? path.indexOf(host, 1) : -1;
  if (at >= 0) path.splice(at, 1);
  if (path.length > deepest) path.push(path.splice(deepest - 1).join("/"));
  return path;
}

/**
 * @param {string} status
 * @param {Notes} notes
 */
function stateOf(status, { excuse }) {
  const excused = excuse !== undefined && (status === "pass" || status === "fail");
  return /** @type {State} */ (excused ? `x${status}` : status);
}

/**
 * @param {Test} test
 * @param {string[]} words In lower case. Each must be in a name, a label, a detail or an output.
 * @param {Set<State>} wanted Empty for any.
 */
export function matches({ cases, outcomes }, words, wanted) {
  if (wanted.size > 0 && !outcomes.some(({ state }) => wanted.has(state))) return false;
  return words.every((word) => {
    const has = (text = "") => text.toLowerCase().includes(word);
    return (
      cases.some(({ label, name }) => has(label) || has(name)) ||
      outcomes.some(({ notes }) => has(notes.detail) || has(notes.output))
    );
  });
}
