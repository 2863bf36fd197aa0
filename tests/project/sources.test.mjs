import assert from "node:assert/strict";
import { test } from "node:test";
import { readSources } from "./read_sources.mjs";

test("no source file is longer than 600 lines", () => {
  const sources = readSources(/\.([ch]pp|m?js|cmake|sh|scm|css|html)$|CMakeLists\.txt$|^dev$/);
  const long = [...sources]
    .map(([file, text]) => ({ file, lines: text.trimEnd().split("\n").length }))
    .filter(({ lines }) => lines > 600);
  assert.deepEqual(long, []);
});

// clang-tidy reads a target's sources as one, so there a use in any of them would count.
test("each using-declaration is used in its own source", () => {
  for (const [file, text] of readSources(/\.cpp$/)) {
    for (const [, name] of text.matchAll(/^using [\w:]*::(\w+);$/gm)) {
      assert.ok(text.split(new RegExp(`\\b${name}\\b`)).length > 2, `${file} never uses ${name}`);
    }
  }
});

// Each of these turns a string into markup or code.
const sink =
  /\b(?:(?:inner|outer|insertAdjacent|set|parse)HTML(?:Unsafe)?|DOMParser|createContextualFragment|document\.write(?:ln)?|eval|new Function)\b|\bFunction\s*\(/;

function usesOfSinks(text) {
  const isComment = (line) => /^\s*(\/\/|\/?\*)/.test(line);
  return text.split("\n").filter((line) => !isComment(line) && sink.test(line));
}

test("the web host never parses a string as markup or code", () => {
  for (const [file, text] of readSources(/^src\/web\/.*\.m?js$/)) {
    assert.deepEqual(usesOfSinks(text), [], file);
  }
});

test("that check tells code from comments and look-alikes", () => {
  const bad = ["node.innerHTML = text;", 'node["outerHTML"] = text;', "eval(a);", "Function(a)();"];
  const good = ["// never innerHTML", "/** @type {Function} */", "evaluate(a);", "toFunction(a);"];
  assert.deepEqual(usesOfSinks([...bad, ...good].join("\n")), bad);
});
