// Specs of examples/todo, beside the same steps in happy-dom and in Playwright.

import { fork } from "node:child_process";
import path from "node:path";
import { serve } from "../../tools/serve.mjs";
import { compare, interleave } from "../sampling.mjs";
import {
  buildTree,
  checkVerdicts,
  inProject,
  jobs,
  numberedCases,
  weftTest,
} from "../verdicts.mjs";
import { runInPlaywright } from "./browser_peer.mjs";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Figure, Options } from "../figure.js" */
/** @import { Verdict } from "../verdicts.mjs" */

/** @typedef {(share: Verdict[], worker: number) => Promise<Verdict[]>} Peer */

export const cases = ["headless", "browser"];

const site = path.join(buildTree, "../web/todo");

/**
 * The peers' steps. The last one is wrong in a spec that should fail.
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
export async function measure({ cases, samples }) {
  const figures = [];
  if (cases.includes("headless")) figures.push(await headless(samples ?? 8));
  if (cases.includes("browser")) figures.push(await browser(samples ?? 3));
  return figures;
}

/** @param {number} samples */
async function headless(samples) {
  const pools = [startWorkers(), startWorkers()];
  /** @type {Peer[]} */
  const peers = pools.map((pool) => (share, worker) => ask(pool[worker], share));
  try {
    // The first two rounds give V8 time to optimise the peer.
    const times = await race("headless", numberedCases(500), peers, 2, samples);
    const peer_name = "happy-dom 18 with Testing Library";
    return { ...compare("headless", "ms/spec", times), peer_name, floor: 0.2, goal: 0.1 };
  } finally {
    for (const worker of pools.flat()) worker.kill();
  }
}

/** @param {number} samples */
async function browser(samples) {
  const server = await serve({ "/": site });
  /** @type {Peer} */
  const peer = (share) => runInPlaywright(server.url, share);
  try {
    const times = await race("web", numberedCases(100), [peer, peer], 0, samples);
    return {
      ...compare("browser", "ms/spec", times),
      peer_name: "Playwright",
      floor: 0.5,
      goal: 0.2,
    };
  } finally {
    await server.close();
  }
}

/**
 * @param {string} host
 * @param {Verdict[]} expected
 * @param {Peer[]} peers
 * @param {number} warmUps
 * @param {number} samples
 */
function race(host, expected, peers, warmUps, samples) {
  const files = {
    ...Object.fromEntries(expected.map((each) => [`cases/${each[0]}.scm`, spec(each)])),
    "weft.toml": `[suite.todo]
kind = "specs"
hosts = ["${host}"]
${host === "web" ? "site" : "app"} = ${JSON.stringify(host === "web" ? site : path.join(buildTree, "bin/todo"))}
files = "cases/*.scm"
`,
  };

  /** @param {() => Promise<{ ms: number, verdicts: Verdict[] }>} run */
  async function sample(run) {
    const trial = await run();
    checkVerdicts(trial, expected);
    return trial.ms / expected.length;
  }

  return inProject(files, async (folder) => {
    const contenders = [
      async () => weftTest(folder),
      ...peers.map((peer) => () => runPeer(peer, expected)),
    ];
    await interleave(contenders, warmUps, sample);
    return interleave(contenders, samples, sample);
  });
}

function startWorkers() {
  return Array.from({ length: jobs }, () => fork(path.join(import.meta.dirname, "peer.mjs")));
}

/**
 * @param {Peer} peer
 * @param {Verdict[]} specs
 */
async function runPeer(peer, specs) {
  const shares = Array.from({ length: jobs }, (_, turn) =>
    specs.filter((_, i) => i % jobs === turn),
  );
  const start = performance.now();
  const verdicts = await Promise.all(shares.map((share, worker) => peer(share, worker)));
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
