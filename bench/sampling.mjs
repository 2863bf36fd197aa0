// How samples are taken, and how they become figures.

import assert from "node:assert/strict";

/** @import { Measure } from "./figure.js" */

/**
 * Samples each contender once a round, so that all of them meet the same noise. Who goes first
 * rotates.
 *
 * @template Contender, Sample
 * @param {Contender[]} contenders
 * @param {number} rounds
 * @param {(contender: Contender) => Promise<Sample>} sample
 * @returns {Promise<Sample[][]>} Each contender's samples.
 */
export async function interleave(contenders, rounds, sample) {
  /** @type {Sample[][]} */
  const samples = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      samples[index].push(await sample(contenders[index]));
    }
  }
  return samples;
}

/**
 * Noise only adds time, so the 25th percentile repeats better than a median, and unlike a minimum it
 * does not rest on one lucky sample.
 *
 * @param {number[]} values
 */
export function lowerQuartile(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 4)];
}

/**
 * @param {string} name
 * @param {string} unit
 * @param {number[][]} samples Weft's, the peer's, and the peer's again.
 * @returns {Required<Measure>}
 */
export function compare(name, unit, samples) {
  const [weft, peer, again] = samples.map((values) => {
    const quartile = lowerQuartile(values);
    assert.ok(quartile > 0, `nothing was measured for ${name}`);
    return quartile;
  });
  return { name, unit, weft, peer, control: again / peer };
}

/** @param {Required<Measure>[]} parts */
export function geometricMean(parts) {
  /** @param {"weft" | "peer" | "control"} key */
  const mean = (key) =>
    Math.exp(parts.reduce((sum, part) => sum + Math.log(part[key]), 0) / parts.length);
  return { unit: parts[0].unit, weft: mean("weft"), peer: mean("peer"), control: mean("control") };
}
