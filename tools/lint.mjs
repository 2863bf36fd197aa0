// Runs every linter over the given files, or over the whole project. Any warning fails the run.
//
//   node tools/lint.mjs [FILE...]

import { spawnSync } from "node:child_process";
import { projectFiles, root } from "./project_files.mjs";
import { tidy } from "./tidy.mjs";

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {(files: string[]) => boolean}
 */
function command(program, ...args) {
  return (files) => {
    const { status, error } = spawnSync(program, [...args, ...files], { stdio: "inherit" });
    if (error) throw error;
    return status === 0;
  };
}

const named = process.argv.slice(2);
const cpp = /\.[ch]pp$/;
const npm = "node_modules/.bin";

// The quickest come first.
const linters = [
  { name: "clang-format", reads: cpp, run: command("clang-format-22", "--dry-run", "--Werror") },
  {
    name: "shellcheck",
    reads: /\.sh$|^dev$|^\.ci\/run$/,
    run: command("shellcheck", "--external-sources"),
  },
  { name: "prettier", reads: /\.(m?js|d\.ts|css)$/, run: command(`${npm}/prettier`, "--check") },
  { name: "eslint", reads: /\.m?js$/, run: command(`${npm}/eslint`, "--max-warnings=0") },
  {
    name: "tsc",
    reads: /^(src|tools|bench)\/.*\.m?js$/,
    // Types cross files, so this one always checks all that tsconfig.json includes.
    run: () => command(`${npm}/tsc`)([]),
  },
  // Over the whole project, each header is checked as part of the files that include it.
  { name: "clang-tidy", reads: named.length > 0 ? cpp : /\.cpp$/, run: tidy },
];

process.chdir(root);
const files = named.length > 0 ? named : projectFiles();
const failed = [];
for (const { name, reads, run } of linters) {
  const chosen = files.filter((file) => reads.test(file));
  if (chosen.length === 0) continue;
  console.log(`==> ${name}: ${chosen.length} ${chosen.length === 1 ? "file" : "files"}`);
  if (!(await run(chosen))) failed.push(name);
}

console.log(failed.length > 0 ? `Lint failed: ${failed.join(", ")}` : "Lint passed");
process.exitCode = failed.length > 0 ? 1 : 0;
