// `weft test` beside ctest.

import { rmSync } from "node:fs";
import path from "node:path";
import { compare, interleave, lowerQuartile } from "../sampling.mjs";
import {
  buildTree,
  checkVerdicts,
  inProject,
  jobs,
  numberedCases,
  timeProgram,
  weftTest,
} from "../verdicts.mjs";

/** @import { Figure, Options } from "../figure.js" */
/** @import { Trial, Verdict } from "../verdicts.mjs" */

/** @type {Record<string, (samples?: number) => Promise<Figure[]>>} */
const workloads = { commands, scale, gtest, output };

export const cases = Object.keys(workloads);

/** @param {Options} options */
export async function measure({ cases: chosen, samples }) {
  const figures = [];
  for (const name of chosen) figures.push(...(await workloads[name](samples)));
  return figures;
}

async function commands(samples = 5) {
  const expected = numberedCases(2_000);
  const measured = await inProject(commandProject(expected), (folder) =>
    race(
      "commands",
      samples,
      expected,
      () => weftTest(folder),
      () => ctest(folder),
    ),
  );
  return [{ ...measured, peer_name: "ctest", floor: 0.5, goal: 0.35 }];
}

function scale(samples = 3) {
  const expected = numberedCases(20_000);
  return inProject(commandProject(expected), async (folder) => {
    const ours = [weftTest(folder)];
    checkVerdicts(ours[0], expected);
    const theirs = ctest(folder);
    while (ours.length < samples) ours.push(weftTest(folder));
    for (const trial of [...ours, theirs]) checkVerdicts(trial, expected);

    const time = {
      name: "scale",
      unit: "s",
      weft: lowerQuartile(ours.map(({ ms }) => ms)) / 1000,
      peer: theirs.ms / 1000,
      peer_name: "ctest",
      floor: 0.15,
      goal: 0.06,
      note: "It takes minutes, so it ran once and has no control.",
    };
    return [time, memory("scale-memory", ours, theirs)];
  });
}

async function gtest(samples = 4) {
  const program = path.join(buildTree, "bin/gtest_bench");
  const discovered = `subdirs([[${path.join(buildTree, "bench/runner")}]])\n`;
  const measured = await inProject({ "CTestTestfile.cmake": discovered }, (folder) =>
    race(
      "gtest",
      samples,
      numberedCases(2_000),
      () => weftTest(folder, "--gtest", program),
      () => ctest(folder),
    ),
  );
  return [{ ...measured, peer_name: "ctest with gtest_discover_tests", floor: 0.2, goal: 0.05 }];
}

function output() {
  const expected = numberedCases(1);
  const script = `yes "${"a line of output ".repeat(4)}" | head -c 200M\n`;
  return inProject(
    commandProject(expected, ["sh"], () => script),
    async (folder) => {
      const [ours, theirs] = [weftTest(folder), ctest(folder)];
      for (const trial of [ours, theirs]) checkVerdicts(trial, expected);
      return [memory("output-memory", [ours], theirs)];
    },
  );
}

/**
 * The same commands, set up for both runners. By default each is `test -s FILE`, which fails on an
 * empty file.
 *
 * @param {Verdict[]} verdicts
 * @param {string[]} run
 * @param {(passes: boolean) => string} contents
 */
function commandProject(
  verdicts,
  run = ["/usr/bin/test", "-s"],
  contents = (passes) => (passes ? "\n" : ""),
) {
  const tests = verdicts.map(([name]) => `add_test(${name} ${run.join(" ")} cases/${name}.txt)\n`);
  return {
    ...Object.fromEntries(
      verdicts.map(([name, passes]) => [`cases/${name}.txt`, contents(passes)]),
    ),
    "CTestTestfile.cmake": tests.join(""),
    "weft.toml": `[suite.bench]
kind = "command"
files = "cases/*.txt"
run = ${JSON.stringify([...run, "{file}"])}
`,
  };
}

/**
 * @param {string} folder
 * @returns {Trial}
 */
function ctest(folder) {
  // Every run is a first run, with no recorded costs to read and sort by.
  rmSync(path.join(folder, "Testing"), { recursive: true, force: true });
  const { printed, ...costs } = timeProgram(folder, ["ctest", `-j${jobs}`]);
  const lines = [...printed.matchAll(/Test +#\d+: \S*(case\d{5}) [ .*]*(\w+)/g)];
  return { ...costs, verdicts: lines.map(([, name, word]) => [name, word === "Passed"]) };
}

/**
 * @param {string} name
 * @param {number} samples
 * @param {Verdict[]} expected
 * @param {() => Trial} weft
 * @param {() => Trial} peer
 */
async function race(name, samples, expected, weft, peer) {
  const sample = async (/** @type {() => Trial} */ run) => {
    const trial = run();
    checkVerdicts(trial, expected);
    return trial.ms / expected.length;
  };
  await interleave([weft, peer], 1, sample);
  return compare(name, "ms/case", await interleave([weft, peer, peer], samples, sample));
}

/**
 * @param {string} name
 * @param {Trial[]} ours
 * @param {Trial} theirs
 * @returns {Figure}
 */
function memory(name, ours, theirs) {
  const weft = Math.max(...ours.map(({ megabytes }) => megabytes));
  const limit = { absolute: true, floor: 50, goal: 50 };
  return { name, unit: "MB", weft, peer: theirs.megabytes, peer_name: "ctest", ...limit };
}
