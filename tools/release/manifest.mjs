// A release's manifest.json: what it was made from, with what, and the digest of each file.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ask } from "./programs.mjs";

/**
 * @typedef {{ name: string, bytes: number, sha256: string }} Digest
 * @typedef {{ name: string, licence: string, package?: string, version?: string }} Library
 * @typedef {object} Manifest
 * @property {number} format
 * @property {string} version
 * @property {string} commit
 * @property {Record<string, string>} tools
 * @property {Library[]} licences
 * @property {Digest[]} files
 */

const FORMAT = 1;
const NAME = "manifest.json";

/** @param {string} folder */
function digests(folder) {
  const names = readdirSync(folder).filter((name) => name !== NAME);
  return names.sort().map((name) => {
    const content = readFileSync(path.join(folder, name));
    const sha256 = createHash("sha256").update(content).digest("hex");
    return { name, bytes: content.length, sha256 };
  });
}

function toolVersions() {
  const tools = ["c++", "ld", "clang++-22", "cmake", "ninja", "tar", "gzip", "git"];
  // CXX may have options after the program.
  const [compiler] = (process.env.CXX || "c++").split(" -");
  const version = (/** @type {string} */ tool) =>
    ask([tool === "c++" ? compiler : tool, "--version"]).split("\n")[0];
  return Object.fromEntries(tools.map((tool) => [tool, version(tool)]));
}

/** @param {string} source */
function licences(source) {
  /** @type {Library[]} */
  const libraries = JSON.parse(readFileSync(path.join(source, "cmake/third_party.json"), "utf8"));
  const show = ["dpkg-query", "--show", "--showformat=${Version}"];
  return [
    { name: "Weft", licence: "MIT" },
    ...libraries.map((library) => ({
      ...library,
      version: library.package && ask([...show, library.package]),
    })),
  ];
}

/**
 * Describes the files that are in `folder`.
 *
 * @param {string} folder
 * @param {{ version: string, commit: string, source: string }} origin
 */
export function writeManifest(folder, { version, commit, source }) {
  /** @type {Manifest} */
  const manifest = {
    format: FORMAT,
    version,
    commit,
    tools: toolVersions(),
    licences: licences(source),
    files: digests(folder),
  };
  writeFileSync(path.join(folder, NAME), `${JSON.stringify(manifest, null, 2)}\n`);
}

/**
 * Reads a release's manifest, and throws unless the folder holds exactly the files that it lists.
 *
 * @param {string} folder
 */
export function checkedManifest(folder) {
  const file = path.join(folder, NAME);
  /** @type {Manifest} */
  let manifest;
  try {
    manifest = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (cause) {
    throw new Error(`${file}: ${/** @type {Error} */ (cause).message}`, { cause });
  }
  if (manifest?.format !== FORMAT || !Array.isArray(manifest.files)) {
    throw new Error(`${file} is not a release's manifest of format ${FORMAT}`);
  }

  const found = new Map(digests(folder).map((digest) => [digest.name, digest]));
  const faults = [];
  for (const { name, sha256 } of manifest.files) {
    const actual = found.get(name)?.sha256;
    if (!actual) faults.push(`${name} is missing`);
    else if (actual !== sha256) faults.push(`${name} has the digest ${actual}, not ${sha256}`);
    found.delete(name);
  }
  for (const name of found.keys()) faults.push(`${name} is not in the manifest`);
  if (faults.length > 0) throw new Error([`${folder} has been altered:`, ...faults].join("\n  "));
  return manifest;
}
