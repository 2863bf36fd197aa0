//   node tools/release/main.mjs make [FOLDER]
//   node tools/release/main.mjs verify RELEASE

import path from "node:path";
import { root } from "../project_files.mjs";
import { makeRelease } from "./make.mjs";
import { verifyRelease } from "./verify.mjs";

const [command, folder, ...rest] = process.argv.slice(2);
try {
  if (command === "make" && rest.length === 0) {
    console.log(`Wrote ${makeRelease(root, path.resolve(folder ?? path.join(root, "releases")))}`);
  } else if (command === "verify" && folder && rest.length === 0) {
    const { version, commit } = verifyRelease(folder);
    console.log(`Verified Weft ${version}, of commit ${commit}`);
  } else {
    console.error("Usage: ./dev release make [FOLDER]\n       ./dev release verify RELEASE");
    process.exitCode = 2;
  }
} catch (error) {
  console.error(`release: ${/** @type {Error} */ (error).message}`);
  process.exitCode = 1;
}
