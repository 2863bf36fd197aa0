// Makes a release of the commit that is checked out.

import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import { writeManifest } from "./manifest.mjs";
import { ask, run } from "./programs.mjs";

/**
 * Code that is optimised as it is linked records where it was compiled, so equal bytes take an equal
 * folder.
 */
const WORKSHOP = "/tmp/weft-release";

/** Each becomes a variant of the libraries. The first also has the command. */
const VARIANTS = {
  native: ["--preset", "native"],
  "native-release": ["--preset", "release"],
  "web-dev": ["--preset", "web", "-DWEFT_DEVELOPMENT=ON", "-DCMAKE_BUILD_TYPE=Debug"],
  web: ["--preset", "web"],
};

/**
 * @param {string} repository
 * @param {string} releases The folder in which the release gets one of its own.
 * @returns {string} That one.
 */
export function makeRelease(repository, releases) {
  const git = (/** @type {string[]} */ ...args) => ask(["git", ...args], { cwd: repository });
  const changes = git("status", "--porcelain", "--untracked-files=normal");
  if (changes) throw new Error(`a release is made from a clean commit, but:\n${changes}`);
  const commit = git("rev-parse", "HEAD");
  const [, version] = /project\(weft VERSION (\S+)/.exec(git("show", "HEAD:CMakeLists.txt")) ?? [];
  const release = path.join(releases, version);
  if (existsSync(release)) throw new Error(`${release} exists, and a release is never replaced`);

  if (existsSync(WORKSHOP)) {
    throw new Error(`${WORKSHOP} exists. Unless another release is being made, remove it`);
  }
  mkdirSync(WORKSHOP, { mode: 0o700 });
  try {
    process.umask(0o022);
    const files = path.join(WORKSHOP, "files");
    mkdirSync(files);
    const archive = path.join(files, `weft-${version}-source.tar.gz`);
    // These would otherwise follow the user's settings.
    const settings = [
      "tar.umask=022",
      "core.autocrlf=false",
      "core.eol=lf",
      "core.attributesFile=",
    ];
    const options = settings.flatMap((setting) => ["-c", setting]);
    git(...options, "archive", `--prefix=weft-${version}/`, "-o", archive, commit);
    run(["tar", "--extract", "--no-same-owner", "--file", archive], { cwd: WORKSHOP });

    const source = path.join(WORKSHOP, `weft-${version}`);
    const time = git("show", "--no-patch", "--format=%ct", commit);
    buildPackages({ source, version, time }, files);
    writeManifest(files, { version, commit, source });
    publish(files, release);
    return release;
  } finally {
    rmSync(WORKSHOP, { recursive: true });
  }
}

/**
 * @param {{ source: string, version: string, time: string }} origin
 * @param {string} files
 */
function buildPackages({ source, version, time }, files) {
  const env = {
    PATH: process.env.PATH,
    CXX: process.env.CXX,
    SOURCE_DATE_EPOCH: time,
    LC_ALL: "C.UTF-8",
    // Errors then name Weft's sources where the package installs them.
    CXXFLAGS: `-ffile-prefix-map=${source}=/usr/share/weft -frandom-seed=weft`,
  };
  const context = { cwd: source, env };
  for (const [name, options] of Object.entries(VARIANTS)) {
    run(["cmake", ...options, "-B", `build/${name}`, "-DWEFT_EXAMPLES=OFF"], context);
    run(["cmake", "--build", `build/${name}`], context);
  }

  const trees = Object.keys(VARIANTS).map((name) => `${source}/build/${name};weft;ALL;/`);
  const projects = `CPACK_INSTALL_CMAKE_PROJECTS=${trees.join(";")}`;
  run(
    ["cpack", "--config", "build/native/CPackConfig.cmake", "-D", projects, "-B", files],
    context,
  );
  rmSync(path.join(files, "_CPack_Packages"), { recursive: true });

  // The archive is the .deb's own files, for any other system or prefix.
  const deb = path.join(files, `weft_${version}_${ask(["dpkg", "--print-architecture"])}.deb`);
  const name = `weft-${version}-linux-${ask(["uname", "--machine"])}`;
  run(["dpkg-deb", "--extract", deb, "unpacked"], context);
  renameSync(path.join(source, "unpacked/usr"), path.join(source, name));
  const anonymous = [
    "--sort=name",
    "--owner=0",
    "--group=0",
    "--numeric-owner",
    `--mtime=@${time}`,
  ];
  run(
    ["tar", "--create", "--gzip", ...anonymous, "--file", `${files}/${name}.tar.gz`, name],
    context,
  );
}

/**
 * The release appears whole or not at all. Renaming fails if one has appeared meanwhile.
 *
 * @param {string} files
 * @param {string} release
 */
function publish(files, release) {
  mkdirSync(path.dirname(release), { recursive: true });
  const scratch = mkdtempSync(`${release}.partial-`);
  try {
    cpSync(files, path.join(scratch, "files"), { recursive: true });
    renameSync(path.join(scratch, "files"), release);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
