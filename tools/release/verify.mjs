// Checks a release's files, and then uses them as a newcomer would.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { checkedManifest } from "./manifest.mjs";
import { ask, run } from "./programs.mjs";

/**
 * Throws at the first fault.
 *
 * @param {string} release
 */
export function verifyRelease(release) {
  const { version, commit, files } = checkedManifest(release);
  const find = (/** @type {RegExp} */ pattern) => {
    const file = files.find(({ name }) => pattern.test(name));
    if (!file) throw new Error(`${release} has no file that matches ${pattern}`);
    return path.resolve(release, file.name);
  };
  const [source, deb, archive] = [/-source\.tar\.gz$/, /\.deb$/, /-linux-.*\.tar\.gz$/].map(find);

  // Git reads only the archive's first two blocks.
  const input = gunzipSync(readFileSync(source)).subarray(0, 1024);
  const archived = ask(["git", "get-tar-commit-id"], { input });
  if (archived !== commit) throw new Error(`${source} is of commit ${archived}, not ${commit}`);

  const cwd = mkdtempSync(path.join(tmpdir(), "weft-verify-"));
  try {
    run(["dpkg-deb", "--extract", deb, "."], { cwd });
    run(["tar", "--extract", "--file", archive], { cwd });
    run(["diff", "--recursive", "--brief", "usr", path.basename(archive, ".tar.gz")], { cwd });

    const weft = path.join(cwd, "usr/bin/weft");
    const stated = ask([weft, "--version"]);
    if (stated !== `weft ${version}`) throw new Error(`${deb} holds ${stated}, not ${version}`);
    run([weft, "new", "hello"], { cwd });
    const project = { cwd: path.join(cwd, "hello") };
    run([weft, "test", "--require-prerequisites"], project);
    run([weft, "bundle"], project);
    run([weft, "spec", "--host", "web", "dist/site", "specs"], project);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return { version, commit };
}
