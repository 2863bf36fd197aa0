// Prints figures, as a table or as JSON.

/** @import { Figure, Measure } from "./figure.js" */
/** @import { Run } from "./history.mjs" */

/**
 * @param {string} group
 * @param {Figure[]} figures
 */
export function formatJson(group, figures) {
  /** @param {Measure} measure */
  const withRatio = (measure) => ({ ...measure, ratio: ratio(measure) });
  return figures
    .map((figure) => ({ group, ...withRatio(figure), parts: figure.parts?.map(withRatio) }))
    .map((line) => JSON.stringify(line))
    .join("\n");
}

/**
 * @param {string} group
 * @param {Figure[]} figures
 * @param {Run[]} runs The group's history.
 */
export function formatTable(group, figures, runs) {
  const heading = [group, "weft", "peer", "unit", "ratio", "control", "floor", "goal", "verdict"];
  /** @type {(string | undefined)[][]} */
  const rows = [runs.length > 0 ? [...heading, "vs last", "vs fastest"] : heading];
  const notes = [];

  for (const figure of figures) {
    const before = runs.flatMap((run) => run.figures.filter(({ name }) => name === figure.name));
    const moved = movement(figure, figure.partial ? [] : before);
    rows.push([figure.name, ...values(figure), ...targets(figure), ...moved]);

    for (const part of figure.parts ?? []) {
      const partBefore = before
        .flatMap(({ parts = [] }) => parts)
        .filter(({ name }) => name === part.name);
      rows.push([`  ${part.name}`, ...values(part), "", "", "", ...movement(part, partBefore)]);
    }
    notes.push(noteOn(figure, before.at(-1)));
  }
  if (runs.length > 0) notes.push(`The last kept run is "${runs.at(-1)?.label}".`);
  return ["", ...align(rows), "", ...notes].join("\n");
}

/**
 * @param {Figure} figure
 * @param {Figure} [last] As it was in the last kept run.
 */
function noteOn({ name, peer_name, hash, note }, last) {
  const change = last && last.hash !== hash ? `, CHANGED from ${last.hash}` : "";
  const sentences = [
    peer_name && `The peer is ${peer_name}.`,
    hash && `Its pixels hash to ${hash}${change}.`,
    note,
  ];
  return `${name}: ${sentences.filter(Boolean).join(" ")}`;
}

/** @param {Measure} measure */
function ratio({ weft, peer }) {
  return peer === undefined ? undefined : weft / peer;
}

/** @param {Measure} measure */
function values(measure) {
  const { weft, peer, unit, control } = measure;
  return [weft.toFixed(2), peer?.toFixed(2), unit, ratio(measure)?.toFixed(3), control?.toFixed(3)];
}

/** @param {Figure} figure */
function targets({ weft, peer, unit, floor, goal, absolute, partial }) {
  if (partial) return ["", "", "partial"];
  if (peer === undefined || floor === undefined || goal === undefined) return ["", "", ""];
  const value = absolute ? weft : weft / peer;
  const verdict = value <= goal ? "meets goal" : value <= floor ? "meets floor" : "MISSES FLOOR";
  const show = (/** @type {number} */ limit) => (absolute ? `${limit} ${unit}` : limit.toFixed(2));
  return [show(floor), show(goal), verdict];
}

/**
 * Compares ratios where there are any, since the machine's own speed changes between runs.
 *
 * @param {Measure} now
 * @param {Measure[]} before
 */
function movement(now, before) {
  if (before.length === 0 || before.some(({ weft }) => weft === 0)) return [];
  const cost = (/** @type {Measure} */ measure) => ratio(measure) ?? measure.weft;
  const costs = before.map(cost);
  const percent = new Intl.NumberFormat("en", {
    style: "percent",
    signDisplay: "exceptZero",
    minimumFractionDigits: 1,
  });
  const baselines = [costs[costs.length - 1], Math.min(...costs)];
  return baselines.map((baseline) => percent.format(cost(now) / baseline - 1));
}

/** @param {(string | undefined)[][]} rows */
function align(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell = "", i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i])))
      .join("  ")
      .trimEnd(),
  );
}
