// What a visitor downloads to run an example.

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

export const cases = sites.map(({ name }) => name);

/**
 * @param {Options} options
 * @returns {Promise<Figure[]>}
 */
export async function measure(options) {
  return sites
    .filter(({ name }) => options.cases.includes(name))
    .map((site) => {
      const { bytes, files } = siteSize(path.join(root, "build/web", site.name));
      const parts = files.map((file) => ({ name: file.name, weft: file.bytes / 1024, unit: "KB" }));
      return { ...site, weft: bytes / 1024, unit: "KB", absolute: true, parts };
    });
}
