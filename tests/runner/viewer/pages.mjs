// Has the real `weft` write pages of results.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { weft } from "../../builds.mjs";

const scratch = mkdtempSync(path.join(tmpdir(), "weft-viewer-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs `weft` in a new folder that holds `files`. Returns the address of its page. */
export function pageFrom(args, files) {
  const cwd = mkdtempSync(path.join(scratch, "run-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(cwd, name)), { recursive: true });
    writeFileSync(path.join(cwd, name), contents);
  }
  const page = path.join(cwd, "results.html");
  const { error, stderr } = spawnSync(weft, [...args, "--html", page], {
    cwd,
    stdio: ["ignore", "ignore", "pipe"],
  });
  assert.ifError(error);
  assert.ok(existsSync(page), `weft wrote no page: ${stderr}`);
  return pathToFileURL(page).href;
}

/**
 * The page of `weft aggregate`.
 *
 * `cases` gives, by name, a function from a target to the fields of the case's line in that target's
 * stream. The status is `pass` unless it says otherwise. `extraLines` go into every stream.
 */
export function joinedPage({ title = "demo", targets, cases, known = "", extraLines = [] }) {
  const stream = (target) =>
    [
      { "component-test-results": "0.1", target, suite: { name: title }, run: { segment: 1 } },
      ...Object.entries(cases).map(([name, on]) => ({ case: name, status: "pass", ...on(target) })),
      ...extraLines,
      { "segment-end": true },
    ].map((line) => `${JSON.stringify(line)}\n`);
  const streams = Object.fromEntries(
    targets.map((each, i) => [`${i}.jsonl`, stream(each).join("")]),
  );
  const locked = Object.keys(cases).map((name) => `[[case]]\nname = "${name}"\n`);
  const inputs = "--lock tests.lock --targets targets.toml --known-failures known.txt".split(" ");
  return pageFrom(["aggregate", ...Object.keys(streams), ...inputs], {
    ...streams,
    "tests.lock": `version = "0.1"\n[suite]\nname = ${JSON.stringify(title)}\n${locked.join("")}`,
    "targets.toml": targets.map((each) => `[targets.${JSON.stringify(each)}]\n`).join(""),
    "known.txt": known,
  });
}
