// The keyed-table example in Chromium, beside hand-written DOM code.

import path from "node:path";
import { root } from "../../tools/project_files.mjs";
import { serve, strictPolicy } from "../../tools/serve.mjs";
import { compare, geometricMean, interleave } from "../sampling.mjs";
import { operations } from "./operations.mjs";
import { openTable } from "./table_page.mjs";
import { timeOperation } from "./timing.mjs";

/** @import { Figure, Measure, Options } from "../figure.js" */

const peer_name = "hand-written DOM code";

export const cases = [...operations.map(({ name }) => name), "memory"];

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ cases: chosen, samples }) {
  // Imported late, since the other groups do not install it.
  const { launchChromium } = await import("../../tools/chromium.mjs");
  // Without this flag, a measurement of memory waits up to 20 seconds for a collection.
  const browser = await launchChromium({
    program: "chromium",
    args: ["--enable-blink-features=ForceEagerMeasureMemory"],
  });
  const weft = await serveTable(path.join(root, "build/web/keyed-table"));
  const peer = await serveTable(path.join(import.meta.dirname, "peer"));
  const urls = [weft.url, peer.url, peer.url];

  try {
    const timed = [];
    for (const operation of operations.filter(({ name }) => chosen.includes(name))) {
      console.error(`Timing ${operation.name}`);
      timed.push(await timeOperation(browser, urls, operation, samples ?? operation.samples));
    }
    const figures = timed.length > 0 ? timeFigures(timed) : [];
    if (chosen.includes("memory")) figures.push(await memoryFigure(browser, urls));
    return figures;
  } finally {
    await Promise.all([browser.close(), weft.close(), peer.close()]);
  }
}

/** @param {string} site */
function serveTable(site) {
  const bootstrap = path.join(root, "bench/node_modules/bootstrap/dist");
  const mounts = {
    "/": site,
    "/css/currentStyle.css": `${bootstrap}/css/bootstrap.min.css`,
    "/fonts/": `${bootstrap}/fonts`,
  };
  const headers = {
    "Content-Security-Policy": `${strictPolicy}; font-src 'self'`,
    // Only an isolated page may measure its memory.
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Embedder-Policy": "require-corp",
  };
  return serve(mounts, { headers });
}

/**
 * @param {Awaited<ReturnType<typeof timeOperation>>[]} timed
 * @returns {Figure[]}
 */
function timeFigures(timed) {
  const totals = timed.map(({ total }) => total);
  const scripts = timed.filter(({ operation }) => operation.script).map(({ script }) => script);
  // The other operations' script is shown too, but is too brief to count toward the figure.
  const parts = timed.map(({ operation, script }) =>
    operation.script ? script : { ...script, name: `(${script.name})` },
  );

  return [
    {
      name: "script",
      ...geometricMean(scripts.length > 0 ? scripts : parts),
      peer_name,
      floor: 1.6,
      goal: 1.1,
      partial: scripts.length < operations.filter(({ script }) => script).length,
      parts,
      note: scaling(scripts),
    },
    {
      name: "total",
      ...geometricMean(totals),
      peer_name,
      floor: 1.1,
      goal: 1.03,
      partial: totals.length < operations.length,
      parts: totals,
    },
  ];
}

/** @param {Required<Measure>[]} scripts */
function scaling(scripts) {
  const small = scripts.find(({ name }) => name === "create");
  const large = scripts.find(({ name }) => name === "create-10k");
  if (!small || !large) return undefined;
  const times = (/** @type {"weft" | "peer"} */ side) => (large[side] / small[side]).toFixed(1);
  return `Ten times the rows cost Weft ${times("weft")} times as much, and the peer ${times("peer")}.`;
}

/**
 * @param {import("playwright-core").Browser} browser
 * @param {string[]} urls Weft's, the peer's, and the peer's again.
 * @returns {Promise<Figure>}
 */
async function memoryFigure(browser, urls) {
  // One round is enough: after a collection, the figure barely varies.
  const megabytes = await interleave(urls, 1, async (url) => {
    const page = await openTable(browser, url);
    await page.click("#run");
    const bytes = await page.memory();
    const { length } = await page.rows();
    if (length !== 1000) throw new Error(`${url} made ${length} rows, not 1,000`);
    await page.close();
    return bytes / 2 ** 20;
  });
  return { ...compare("memory", "MB", megabytes), peer_name, floor: 2, goal: 1.4 };
}
