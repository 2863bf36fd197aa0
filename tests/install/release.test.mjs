// What a release refuses. reproducible.test.mjs makes real ones.

import assert from "node:assert/strict";
import { appendFileSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project_files.mjs";
import { makeRelease } from "../../tools/release/make.mjs";
import { checkedManifest, writeManifest } from "../../tools/release/manifest.mjs";
import { verifyRelease } from "../../tools/release/verify.mjs";
import { git, newFolder, newRepository } from "./places.mjs";

test("a checkout with a change, or a stray file, is refused", () => {
  for (const file of ["CMakeLists.txt", "notes.txt"]) {
    const repository = newRepository(["CMakeLists.txt"]);
    appendFileSync(path.join(repository, file), "\n");
    const releases = newFolder();
    assert.throws(
      () => makeRelease(repository, releases),
      new RegExp(`clean commit.*${file}`, "s"),
    );
    assert.deepEqual(readdirSync(releases), []);
  }
});

test("a release that exists is left as it is", () => {
  const releases = newFolder();
  mkdirSync(path.join(releases, "0.1.0"));
  writeFileSync(path.join(releases, "0.1.0/kept"), "");
  assert.throws(() => makeRelease(newRepository(["CMakeLists.txt"]), releases), /never replaced/);
  assert.deepEqual(readdirSync(releases, { recursive: true }), ["0.1.0", "0.1.0/kept"]);
});

/** Its source archive is real, and its packages are not. */
function smallRelease(commit) {
  const [folder, repository] = [newFolder(), newRepository(["LICENSE"])];
  git(repository, "archive", "-o", path.join(folder, "weft-source.tar.gz"), "HEAD");
  writeFileSync(path.join(folder, "weft.deb"), "abc");
  writeFileSync(path.join(folder, "weft-linux-any.tar.gz"), "");
  writeManifest(folder, { version: "0.1.0", commit, source: root });
  return folder;
}

test("the manifest has each file's SHA-256, the tools and the licences", () => {
  const { files, tools, licences } = checkedManifest(smallRelease("1234"));
  const sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
  assert.deepEqual(files.at(-1), { name: "weft.deb", bytes: 3, sha256 });
  assert.match(tools.cmake, /^cmake version \d/);
  assert.match(licences.find(({ name }) => name === "CLI11").version, /^\d/);
});

const alterations = [
  ["weft.deb", (file) => writeFileSync(file, "abd"), /weft\.deb has the digest/],
  ["weft.deb", rmSync, /weft\.deb is missing/],
  ["extra.deb", (file) => writeFileSync(file, ""), /extra\.deb is not in the manifest/],
  ["manifest.json", (file) => writeFileSync(file, '{"format": 1'), /manifest\.json: .*JSON/],
  ["manifest.json", (file) => writeFileSync(file, '{"format": 2}'), /of format 1/],
];
for (const [name, alter, fault] of alterations) {
  test(`verifying reports ${fault}`, () => {
    const release = smallRelease("1234");
    alter(path.join(release, name));
    assert.throws(() => verifyRelease(release), fault);
  });
}

test("verifying reports sources of another commit", () => {
  assert.throws(() => verifyRelease(smallRelease("1234")), /is of commit \w{40}, not 1234/);
});
