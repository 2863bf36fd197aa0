import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { projectFiles, root } from "../../tools/project_files.mjs";

/** Reads the project's files whose paths match, of which there must be some. */
export function readSources(pattern) {
  const files = projectFiles().filter((file) => pattern.test(file));
  assert.ok(files.length > 0, `no file matches ${pattern}`);
  return new Map(files.map((file) => [file, readFileSync(path.join(root, file), "utf8")]));
}
