// Weft as its users get it: installed, or as a Git repository.

import { execFileSync } from "node:child_process";
import { cpSync, globSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { projectFiles, root } from "../../tools/project_files.mjs";
import { nativeBuild } from "../builds.mjs";

const scratch = mkdtempSync(path.join(tmpdir(), "weft-"));
after(() => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(path.join(scratch, "a café "));

export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

/** Installs build trees into a new prefix. */
export function install(...trees) {
  const prefix = newFolder();
  for (const tree of trees) run("cmake", ["--install", tree, "--prefix", prefix]);
  return prefix;
}

/** Makes the .deb, and unpacks it as dpkg would, but beneath a new folder. */
export function installDeb() {
  const folder = newFolder();
  run("cpack", ["--config", path.join(nativeBuild, "CPackConfig.cmake"), "-B", folder]);
  const [deb] = globSync("*.deb", { cwd: folder }).map((name) => path.join(folder, name));
  run("dpkg-deb", ["--extract", deb, folder]);
  return { deb, prefix: path.join(folder, "usr") };
}

const gitEnv = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1" };

export const git = (cwd, ...args) =>
  run("git", ["-c", "user.name=Test", "-c", "user.email=test@example.org", ...args], {
    cwd,
    env: gitEnv,
  }).trim();

/** A new repository whose one commit has these of the working tree's files, as they are now. */
export function newRepository(files = projectFiles()) {
  const folder = newFolder();
  for (const file of files) cpSync(path.join(root, file), path.join(folder, file));
  git(folder, "init", "--initial-branch=main");
  git(folder, "add", "--all");
  git(folder, "commit", "--message=Weft");
  return folder;
}
