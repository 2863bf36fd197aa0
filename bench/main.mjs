// The command line of `./dev bench`, which builds what a group measures and then runs this.

import { parseArgs } from "node:util";
import * as desktop from "./desktop/group.mjs";
import { appendRun, readRuns } from "./history.mjs";
import { formatJson, formatTable } from "./report.mjs";
import * as runner from "./runner/group.mjs";
import * as signals from "./signals/group.mjs";
import * as size from "./size/group.mjs";
import * as specs from "./specs/group.mjs";
import * as web from "./web/group.mjs";

/** @type {Record<string, import("./figure.js").Group>} */
const groups = { signals, web, size, specs, desktop, runner };

const usage = `Usage: ./dev bench [GROUP] [OPTION...]

  --json           Print a line of JSON for each figure, in place of the table.
  --label TEXT     Keep this run in .bench-history.jsonl, for later runs to be compared with.
  --samples N      Time each case N times. Fewer is quicker and noisier.
  --only CASE,...  Run only these cases of GROUP.

The groups, and their cases:

${Object.entries(groups)
  .map(([name, { cases }]) => `  ${name.padEnd(9)}${cases.join(" ")}`)
  .join("\n")}`;

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      help: { type: "boolean", short: "h" },
      json: { type: "boolean" },
      label: { type: "string" },
      list: { type: "boolean" }, // Names the groups that would run, for ./dev to prepare.
      only: { type: "string" },
      samples: { type: "string" },
    },
  });

  const names = positionals.length > 0 ? positionals : Object.keys(groups);
  for (const name of names) {
    if (!Object.hasOwn(groups, name)) throw new Error(`there is no group '${name}'.`);
  }

  const only = values.only?.split(",");
  if (only && names.length > 1) throw new Error("--only needs one group.");
  if (only && values.label)
    throw new Error("only a whole run can be kept: drop --only or --label.");
  for (const name of only ?? []) {
    if (!groups[names[0]].cases.includes(name)) throw new Error(`there is no case '${name}'.`);
  }

  if (!/^[1-9]\d*$/.test(values.samples ?? "1"))
    throw new Error("--samples needs a number from 1.");
  return { ...values, names, only, samples: Number(values.samples) || undefined };
}

/** @param {ReturnType<typeof readArguments>} options */
async function run({ names, only, samples, json, label }) {
  for (const name of names) {
    const cases = groups[name].cases.filter((each) => only?.includes(each) ?? true);
    const figures = await groups[name].measure({ cases, samples });
    console.log(json ? formatJson(name, figures) : formatTable(name, figures, readRuns(name)));
    if (label) appendRun(name, label, figures);
  }
}

let options;
try {
  options = readArguments();
} catch (error) {
  console.error(`bench: ${/** @type {Error} */ (error).message}\n\n${usage}`);
  process.exit(2);
}

if (options.list) console.log(options.help ? "" : options.names.join(" "));
else if (options.help) console.log(usage);
else await run(options);
