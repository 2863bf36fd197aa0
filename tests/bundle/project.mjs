// A project whose build does nothing, so that a test can put in its place what a build would make.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";
import { weft } from "../builds.mjs";

const scratch = fs.mkdtempSync(path.join(tmpdir(), "weft-bundle-"));
after(() => fs.rmSync(scratch, { recursive: true }));

export const newFolder = () => fs.mkdtempSync(path.join(scratch, "a café "));

/** The smallest valid module. */
export const emptyModule = Buffer.from("\0asm\x01\0\0\0");

export function writeFiles(folder, files) {
  for (const [name, bytes] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), bytes);
  }
}

/** The bytes of each plain file in and below a folder, in order of name. */
export function readFiles(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).sort();
  return Object.fromEntries(
    names
      .filter((name) => fs.lstatSync(path.join(folder, name)).isFile())
      .map((name) => [name, fs.readFileSync(path.join(folder, name))]),
  );
}

export const run = (program, args, options) =>
  execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });

/** Compiles a small program. */
export function compile(source, ...flags) {
  const file = path.join(newFolder(), "program");
  run("g++", ["-xc++", "-", "-o", file, "-Wl,--as-needed", ...flags], { input: source });
  return fs.readFileSync(file);
}

const preset = (name, WEFT_DEVELOPMENT) => ({
  name,
  generator: "Ninja",
  cacheVariables: { WEFT_DEVELOPMENT },
});

/**
 * `site` is the files of the app's site, and `program` the bytes of its program. `files` go in the
 * project, and the rest is what `weft_add_app` would record.
 */
export function project({ site, program, files = {}, ...declared }) {
  const folder = newFolder();
  const app = {
    name: "shop",
    title: "Shop",
    version: "1.2.3",
    description: "",
    profile: "small",
    base_path: "",
    hosts: [site && "web", program && "desktop"].filter(Boolean),
    site: path.join(folder, "built/site"),
    program: path.join(folder, "built", declared.name ?? "shop"),
    ...declared,
    icon: declared.icon ? path.join(folder, declared.icon) : "",
  };
  const entry = Object.entries(app).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
  writeFiles(folder, {
    "apps.toml": ["[[app]]", ...entry].join("\n"),
    "CMakePresets.json": JSON.stringify({
      version: 8,
      configurePresets: [preset("release", false), preset("dev", true)],
    }),
    "CMakeLists.txt": `
      cmake_minimum_required(VERSION 4.0)
      project(sample LANGUAGES NONE)
      include([[${path.join(import.meta.dirname, "../../cmake/variant.cmake")}]])
      configure_file(apps.toml weft-apps.toml COPYONLY)
      add_custom_target(${app.name} COMMAND test ! -e ../../broken-program)
      add_custom_target(${app.name}.site COMMAND test ! -e ../../broken-site)`,
    ...files,
  });
  if (site) writeFiles(app.site, site);
  if (program) writeFiles(folder, { [`built/${app.name}`]: program });

  /** Runs `weft bundle`, as a user with no settings but `env`. */
  const attempt = (args = [], env = {}) =>
    spawnSync(weft, ["bundle", ...args], {
      cwd: folder,
      encoding: "utf8",
      env: { PATH: process.env.PATH, HOME: folder, GIT_CONFIG_NOSYSTEM: "1", ...env },
    });
  return {
    folder,
    builtSite: app.site,
    dist: path.join(folder, "dist"),
    bundle(args, env) {
      const result = attempt(args, env);
      assert.equal(result.status, 0, result.stderr);
      return result;
    },
    refuses(status, message, args, env) {
      const result = attempt(args, env);
      assert.match(result.stderr, message);
      assert.equal(result.status, status);
    },
  };
}
