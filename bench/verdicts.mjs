// What the runner and specs groups share: numbered cases of which a few fail, and `weft test`.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { root } from "../tools/project_files.mjs";

/**
 * @typedef {[name: string, passed: boolean]} Verdict
 * @typedef {{ ms: number, megabytes: number, verdicts: Verdict[] }} Trial
 */

export const jobs = 2;
export const buildTree = path.join(root, "build/native");

/**
 * One case in a hundred fails, so that a side which judged nothing could not agree.
 *
 * @param {number} count
 * @returns {Verdict[]}
 */
export function numberedCases(count) {
  return Array.from({ length: count }, (_, i) => [
    `case${String(i).padStart(5, "0")}`,
    i % 100 !== 99,
  ]);
}

/**
 * @param {{ verdicts: Verdict[] }} trial
 * @param {Verdict[]} expected
 */
export function checkVerdicts({ verdicts }, expected) {
  const inOrder = verdicts.toSorted(([a], [b]) => a.localeCompare(b));
  assert.deepEqual(inOrder, expected, "Weft and its peer must reach the same verdicts");
}

/**
 * @template Result
 * @param {Record<string, string>} files By path.
 * @param {(folder: string) => Promise<Result>} work
 */
export async function inProject(files, work) {
  const folder = mkdtempSync(path.join(tmpdir(), "weft-bench-"));
  try {
    mkdirSync(path.join(folder, "cases"));
    for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * Runs a program under GNU time. It prints to a file, so that no reader competes for the cores.
 *
 * @param {string} cwd
 * @param {string[]} command
 */
export function timeProgram(cwd, command) {
  const [log, peak] = ["printed.log", "peak.log"].map((name) => path.join(cwd, name));
  const out = openSync(log, "w");
  const start = performance.now();
  const args = ["--quiet", "--format=%M", `--output=${peak}`, ...command];
  const { error } = spawnSync("time", args, { cwd, stdio: ["ignore", out, out] });
  const ms = performance.now() - start;
  closeSync(out);
  if (error) throw error;
  const megabytes = Number(readFileSync(peak, "utf8")) / 1024;
  return { ms, megabytes, printed: readFileSync(log, "utf8") };
}

/**
 * @param {string} folder
 * @param {string[]} args
 * @returns {Trial}
 */
export function weftTest(folder, ...args) {
  const stream = path.join(folder, "results.jsonl");
  rmSync(stream, { force: true });
  const command = [path.join(buildTree, "bin/weft"), "test", `-j${jobs}`, "--jsonl", stream];
  const { printed, ...costs } = timeProgram(folder, [...command, ...args]);
  assert.match(printed, /\d+ passed, \d+ failed, 0 skipped\n$/, `weft test printed:\n${printed}`);

  const lines = readFileSync(stream, "utf8").trimEnd().split("\n");
  const cases = lines.map((line) => JSON.parse(line)).filter((line) => line.case);
  return {
    ...costs,
    verdicts: cases.map((line) => ["case" + line.case.match(/\d{5}/)[0], line.status === "pass"]),
  };
}
