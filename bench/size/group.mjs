// What a visitor downloads to run an example, and what a user installs.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { root } from "../../tools/project_files.mjs";

/** @import { Figure, Options } from "../figure.js" */

// Kilobytes of 1,024 bytes. These peers are not built here: their sizes are published figures.
const sites = [
  {
    name: "keyed-table",
    peer: 28,
    peer_name: "the smallest Wasm framework in js-framework-benchmark (published)",
    floor: 24,
    goal: 14,
  },
  {
    name: "counter",
    peer: 2048,
    peer_name: "Qt for WebAssembly (published lower bound)",
    floor: 20,
    goal: 10,
  },
];

const desktop = {
  name: "desktop",
  peer: 0.7,
  peer_name: "myzig (published)",
  floor: 0.7,
  goal: 0.35,
};

export const cases = [...sites, desktop].map(({ name }) => name);

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure({ cases: chosen }) {
  const figures = sites.filter(({ name }) => chosen.includes(name)).map(weighSite);
  return chosen.includes(desktop.name) ? [...figures, weighProgram()] : figures;
}

/**
 * @param {string} product A site or a program, under build/.
 * @returns {{ bytes: number, code_download: number, files: { name: string, download: number }[] }}
 */
function weigh(product) {
  const report = execFileSync(
    path.join(root, "build/native/bin/weft"),
    ["size", "--json", "-", path.join(root, "build", product)],
    { encoding: "utf8", maxBuffer: Infinity },
  );
  return JSON.parse(report).subjects[0];
}

/**
 * @param {(typeof sites)[number]} site
 * @returns {Figure}
 */
function weighSite(site) {
  const { code_download, files } = weigh(`web/${site.name}`);
  const parts = files
    .filter(({ name }) => /\.(wasm|m?js)$/.test(name))
    .map(({ name, download }) => ({ name, weft: download / 1024, unit: "KB" }));
  return { ...site, weft: code_download / 1024, unit: "KB", absolute: true, parts };
}

/** @returns {Figure} */
function weighProgram() {
  const { bytes } = weigh("release/bin/counter");
  return { ...desktop, weft: bytes / 1024 ** 2, unit: "MB", absolute: true };
}
