// Headless specs of examples/todo, beside the same steps in happy-dom with Testing Library.

import { fork } from "node:child_process";
import path from "node:path";
import { compare, interleave } from "../sampling.mjs";
import {
  buildTree,
  checkVerdicts,
  inProject,
  jobs,
  numberedCases,
  weftTest,
} from "../verdicts.mjs";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Figure, Options } from "../figure.js" */
/** @import { Verdict } from "../verdicts.mjs" */

export const cases = ["headless"];

const expected = numberedCases(500);

// These also give V8 time to optimise the peer.
const warmUps = 2;

/**
 * The steps of peer.mjs. The last one is wrong in a spec that should fail.
 *
 * @param {Verdict} verdict
 */
const spec = ([name, passes]) => `(test "a todo is added and completed"
  (steps
    (fill (label "New todo") "${name}")
    (press "Enter")
    (expect-text (test-id "left") "1 item left")
    (check (label "${name}"))
    (expect-text (test-id "left") "0 items left")
    (expect-checked (label "Mark all as complete") ${passes})))
`;

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ samples = 8 }) {
  const files = {
    ...Object.fromEntries(expected.map((each) => [`cases/${each[0]}.scm`, spec(each)])),
    "weft.toml": `[suite.todo]
kind = "specs"
app = ${JSON.stringify(path.join(buildTree, "bin/todo"))}
files = "cases/*.scm"
`,
  };
  const pools = [startWorkers(), startWorkers()];
  try {
    const times = await inProject(files, async (folder) => {
      const contenders = [
        async () => weftTest(folder),
        ...pools.map((pool) => () => runPeer(pool)),
      ];
      await interleave(contenders, warmUps, sample);
      return interleave(contenders, samples, sample);
    });
    const peer_name = "happy-dom 18 with Testing Library";
    return [{ ...compare("headless", "ms/spec", times), peer_name, floor: 0.2, goal: 0.1 }];
  } finally {
    for (const worker of pools.flat()) worker.kill();
  }
}

/** @param {() => Promise<{ ms: number, verdicts: Verdict[] }>} run */
async function sample(run) {
  const trial = await run();
  checkVerdicts(trial, expected);
  return trial.ms / expected.length;
}

function startWorkers() {
  return Array.from({ length: jobs }, () => fork(path.join(import.meta.dirname, "peer.mjs")));
}

/** @param {ChildProcess[]} workers */
async function runPeer(workers) {
  const shares = workers.map((_, turn) => expected.filter((_, i) => i % jobs === turn));
  const start = performance.now();
  const verdicts = await Promise.all(workers.map((worker, turn) => ask(worker, shares[turn])));
  return { ms: performance.now() - start, verdicts: verdicts.flat() };
}

/**
 * @param {ChildProcess} worker
 * @param {Verdict[]} specs
 * @returns {Promise<Verdict[]>}
 */
function ask(worker, specs) {
  return new Promise((resolve, reject) => {
    worker.removeAllListeners("exit").once("exit", () => reject(new Error("The peer ended early")));
    worker.once("message", resolve).send(specs);
  });
}
