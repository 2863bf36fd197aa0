// Runs one case of Weft's or of a peer's, in a fresh process.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { root } from "../../tools/project_files.mjs";

/**
 * @typedef {Record<"total" | "build" | "layout" | "paint" | "raster", number>} Step Microseconds.
 *
 * @typedef {object} Trial
 * @property {Step[]} steps
 * @property {string[]} cards What each card says after the last step, and where it is.
 * @property {string} firstHash Of the pixels or the display list, before the first step.
 * @property {string} hash The same after the last.
 */

/** @param {"family[0]" | "file"} property Of the font that Weft draws with. */
function font(property) {
  return execFileSync("fc-match", [`--format=%{${property}}`, "sans-serif"], { encoding: "utf8" });
}

/**
 * @param {string} program
 * @param {{ name: string, steps: number }} work
 * @returns {Trial}
 */
export function runTrial(program, { name, steps }) {
  const env = {
    ...process.env,
    BENCH_FONT_FAMILY: font("family[0]"),
    BENCH_FONT_FILE: font("file"),
  };
  const file = path.join(root, "build/release/bin", program);
  return JSON.parse(
    execFileSync(file, [name, `${steps}`], { encoding: "utf8", env, stdio: "pipe" }),
  );
}
