// The desktop host beside Qt and Dear ImGui, and then alone on further scenes.

import assert from "node:assert/strict";
import { compare, interleave, lowerQuartile } from "../sampling.mjs";
import { runTrial } from "./contender.mjs";

/**
 * @import { Figure, Options } from "../figure.js"
 * @import { Step, Trial } from "./contender.mjs"
 * @typedef {{ name: string, steps: number, unit: "ms" | "µs" }} Work
 */

const qt = { program: "qt_bench", peer_name: "Qt 6 Widgets" };
const painter = { program: "qt_bench", peer_name: "QPainter" };
const imgui = { program: "imgui_bench", peer_name: "Dear ImGui" };

// Where steps alternate, their number is odd, so that the last frame differs from the first.
const contests = /** @type {const} */ ([
  { name: "mount", steps: 1, unit: "ms", ...qt, floor: 0.33, goal: 0.1 },
  { name: "update", steps: 300, unit: "µs", ...qt, floor: 0.5, goal: 0.2 },
  { name: "resize", steps: 11, unit: "ms", ...qt, floor: 0.33, goal: 0.1 },
  { name: "churn", steps: 40, unit: "ms", ...imgui, floor: 2, goal: 0.5 },
  { name: "raster", steps: 20, unit: "ms", ...painter, floor: 0.5, goal: 0.15 },
]);

/** @type {Work[]} */
const scenes = [
  { name: "boxes", steps: 20, unit: "ms" },
  { name: "scroll", steps: 40, unit: "ms" },
  { name: "virtual", steps: 40, unit: "ms" },
  { name: "wrap", steps: 20, unit: "ms" },
  { name: "caret", steps: 9, unit: "µs" }, // It stops blinking after that.
  { name: "type", steps: 100, unit: "µs" },
  { name: "edit-100", steps: 100, unit: "µs" },
  { name: "edit-100k", steps: 100, unit: "µs" },
];

export const cases = [...contests, ...scenes].map(({ name }) => name);

const stages = /** @type {const} */ (["build", "layout", "paint", "raster"]);

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ cases: chosen, samples = 12 }) {
  const isChosen = (/** @type {Work} */ { name }) => chosen.includes(name);
  const figures = [];
  for (const contest of contests.filter(isChosen)) figures.push(await race(contest, samples));
  return [...figures, ...scenes.filter(isChosen).map((scene) => timeAlone(scene, samples))];
}

/**
 * @param {(typeof contests)[number]} contest
 * @param {number} samples
 * @returns {Promise<Figure>}
 */
async function race(contest, samples) {
  const { name, unit, program, peer_name, floor, goal } = contest;
  const { cards } = runTrial(program, contest);
  assert.equal(cards.length, 240);

  const trials = await interleave(["cards_bench", program, program], samples, async (contender) => {
    const trial = runTrial(contender, contest);
    assert.deepEqual(trial.cards, cards, `Weft and its peer disagree on ${name}`);
    return trial;
  });
  for (const side of trials) checkDrawn(name, side);

  // A frame always goes on to pixels, but this peer stops at its display list.
  /** @param {Step} step */
  const cost = ({ total, raster }) => (name === "churn" ? total - raster : total);
  const costs = trials.map((side) => times(side, unit, cost));
  return { ...compare(name, unit, costs), peer_name, floor, goal, ...breakDown(trials[0], unit) };
}

/**
 * @param {Work} scene
 * @param {number} samples
 * @returns {Figure}
 */
function timeAlone(scene, samples) {
  const { name, unit } = scene;
  const trials = Array.from({ length: samples }, () => runTrial("scenes_bench", scene));
  checkDrawn(name, trials);
  const weft = lowerQuartile(times(trials, unit, ({ total }) => total));
  return { name, unit, weft, ...breakDown(trials, unit) };
}

/**
 * @param {string} name
 * @param {Trial[]} trials Of one contender.
 */
function checkDrawn(name, trials) {
  for (const { firstHash, hash } of trials) {
    assert.equal(hash, trials[0].hash, `${name} drew differently in two runs`);
    if (name === "raster") assert.equal(hash, firstHash, "a repaint changed the picture");
    else assert.notEqual(hash, firstHash, `${name} drew nothing new`);
  }
}

/**
 * @param {Trial[]} trials Weft's.
 * @param {Work["unit"]} unit
 */
function breakDown(trials, unit) {
  /** @type {(name: string, cost: (step: Step) => number) => import("../figure.js").Measure} */
  const part = (name, cost) => ({ name, unit, weft: lowerQuartile(times(trials, unit, cost)) });
  const parts = stages.map((stage) => part(stage, (step) => step[stage]));
  const rest = part("rest", (step) =>
    stages.reduce((left, stage) => left - step[stage], step.total),
  );
  return { parts: [...parts, rest], hash: trials[0].hash };
}

/**
 * @param {Trial[]} trials
 * @param {Work["unit"]} unit
 * @param {(step: Step) => number} cost
 */
function times(trials, unit, cost) {
  return trials.flatMap(({ steps }) =>
    steps.map((step) => cost(step) / (unit === "ms" ? 1000 : 1)),
  );
}
