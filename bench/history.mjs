// The labelled runs of this checkout: a line of JSON for each run of a group.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../tools/project_files.mjs";

/** @import { Figure } from "./figure.js" */
/** @typedef {{ group: string, label: string, date: string, figures: Figure[] }} Run */

const file = path.join(root, ".bench-history.jsonl");

/**
 * @param {string} group
 * @returns {Run[]} Oldest first.
 */
export function readRuns(group) {
  if (!existsSync(file)) return [];
  return readFileSync(file, "utf8")
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line))
    .filter((run) => run.group === group);
}

/**
 * @param {string} group
 * @param {string} label
 * @param {Figure[]} figures
 */
export function appendRun(group, label, figures) {
  appendFileSync(file, `${JSON.stringify({ group, label, date: new Date(), figures })}\n`);
}
