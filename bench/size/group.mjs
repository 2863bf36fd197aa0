// What a visitor downloads to run an example, and what a user installs.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import path from "node:path";
import { root } from "../../tools/project_files.mjs";
import { siteSize } from "../../tools/site_size.mjs";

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
 * @param {(typeof sites)[number]} site
 * @returns {Figure}
 */
function weighSite(site) {
  const { bytes, files } = siteSize(path.join(root, "build/web", site.name));
  const parts = files.map((file) => ({ name: file.name, weft: file.bytes / 1024, unit: "KB" }));
  return { ...site, weft: bytes / 1024, unit: "KB", absolute: true, parts };
}

/** @returns {Figure} */
function weighProgram() {
  const program = path.join(root, "build/release/bin/counter");
  const stripped = `${program}.stripped`;
  execFileSync("strip", ["-o", stripped, program]);
  return { ...desktop, weft: statSync(stripped).size / 1024 ** 2, unit: "MB", absolute: true };
}
