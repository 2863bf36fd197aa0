// Builds the docs site into build/site, from the examples' sites in build/web.
//
//   node tools/site/main.mjs [--serve]

import path from "node:path";
import { parseArgs } from "node:util";
import { projectFiles, root } from "../project_files.mjs";
import { referencePages } from "../reference/pages.mjs";
import { serve } from "../serve.mjs";
import { sitePolicy } from "./layout.mjs";
import { buildSite, writeSite } from "./site.mjs";

async function main() {
  const { values } = parseArgs({ options: { serve: { type: "boolean" } } });
  const { output, problems, notRunning } = buildSite({
    root,
    files: projectFiles(),
    sites: path.join(root, "build/web"),
    reference: referencePages(),
  });
  if (problems.length > 0) {
    console.error(`${problems.join("\n")}\nThe site was not written.`);
    return 1;
  }
  const folder = path.join(root, "build/site");
  writeSite(folder, output);
  console.log(`Wrote ${output.size} files to build/site`);
  if (notRunning.length > 0) console.log(`Shown as source only: ${notRunning.join(", ")}`);

  if (values.serve) {
    const server = await serve(folder, { headers: { "Content-Security-Policy": sitePolicy } });
    console.log(`Serving it at ${server.url} (Ctrl-C stops it)`);
  }
  return 0;
}

process.exitCode = await main().catch((error) => {
  console.error(`site: ${error.message}`);
  return 2;
});
