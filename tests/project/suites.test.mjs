import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";
import { readSources } from "./read_sources.mjs";

const [project] = readSources(/^weft\.toml$/).values();

test("every GoogleTest program is a suite", () => {
  const lists = [...readSources(/^tests\/.*CMakeLists\.txt$/).values()].join("");
  const programs = [...lists.matchAll(/^weft_test\((\w+)/gm)].map(([, name]) => `${name}_tests`);
  assert.ok(programs.length > 0);
  assert.deepEqual(
    programs.filter((program) => !project.includes(`/${program}"`)),
    [],
  );
});

test("every folder of specs is in a suite", () => {
  const folders = new Set([...readSources(/\.scm$/).keys()].map(path.dirname));
  assert.ok(folders.size > 0);
  const patterns = project.match(/(?<=^files = ").*(?="$)/gm);
  assert.deepEqual(
    [...folders].filter(
      (folder) => !patterns.some((it) => path.matchesGlob(`${folder}/a.scm`, it)),
    ),
    [],
  );
});
