// The site's generator, on small made-up repositories.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { buildSite, writeSite } from "../../tools/site/site.mjs";
import { searchIn } from "../../tools/site/static/ranking.js";

const readme = "# Home\n\n## Docs\n\n| Page |\n|---|\n| [A](docs/a.md) |\n";

/** Builds a repository of these files. Those in build/ are the examples' sites. */
function build(given, reference = [{ name: "index", markdown: "# API\n" }]) {
  const contents = { "README.md": readme, "docs/a.md": "# A\n", ...given };
  const root = mkdtempSync(path.join(tmpdir(), "weft-site-"));
  try {
    writeSite(root, new Map(Object.entries(contents)));
    const site = buildSite({
      root,
      files: Object.keys(contents).filter((file) => !file.startsWith("build/")),
      sites: path.join(root, "build"),
      reference,
    });
    return { ...site, page: (file) => String(site.output.get(file)) };
  } finally {
    rmSync(root, { recursive: true });
  }
}

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

test("each broken link is reported at its line, and no sound one is", () => {
  const lines = [
    "# A",
    "",
    "[Sound](../README.md#docs), [sound](#a), [outside](https://example.invalid/#x), `code on",
    "two lines` and then [no page](b.md),",
    "[no anchor](../README.md#nowhere) and [none here](#A),",
    "[no page again](b.md)",
    "",
    "| Table |",
    "|---|",
    "| [sound](../main.cpp#L2) |",
    "| [no line](../main.cpp#L3) |",
    "",
    '- ![no image](gone.png) <a href="raw.md">raw</a>',
    "- [not tracked](../build/x.txt) [above the root](../../README.md)",
    "- [bad escape](%E0%A4%A.md) [naïve](naïve.md)",
    "",
    "```text",
    "[not a link](c.md)",
    "```",
  ];
  const { problems } = build({
    "docs/a.md": lines.join("\n"),
    "main.cpp": "int a;\nint b;\n",
    "build/x.txt": "",
  });
  const file = "there is no such file";
  const anchor = "there is no such anchor";
  assert.deepEqual(problems, [
    `docs/a.md:4: broken-link: b.md: ${file}`,
    `docs/a.md:6: broken-link: b.md: ${file}`,
    `docs/a.md:5: broken-link: ../README.md#nowhere: ${anchor}`,
    `docs/a.md:5: broken-link: #A: ${anchor}`,
    `docs/a.md:11: broken-link: ../main.cpp#L3: ${anchor}`,
    `docs/a.md:13: broken-link: gone.png: ${file}`,
    `docs/a.md:13: broken-link: raw.md: ${file}`,
    `docs/a.md:14: broken-link: ../build/x.txt: ${file}`,
    `docs/a.md:14: broken-link: ../../README.md: ${file}`,
    `docs/a.md:15: broken-link: %E0%A4%25A.md: ${file}`,
    `docs/a.md:15: broken-link: naïve.md: ${file}`,
  ]);
});

test("the README's tables give the sidebar, and must list each page", () => {
  const table = (...names) =>
    `| Page |\n|---|\n${names.map((n) => `| [${n}](docs/${n}.md) |\n`).join("")}`;
  const { problems, page } = build({
    "README.md": `# Home\n\nSee [d](docs/d.md).\n\n## One\n\n${table("c", "a")}\n### Two\n\n${table("b")}`,
    "docs/b.md": "# B",
    "docs/c.md": "# C",
    "docs/d.md": "# D",
  });
  assert.deepEqual(problems, [
    "docs/d.md:1: unlisted-page: no table of README.md has a row for it",
  ]);
  const [sidebar] = /<nav id="side-bar".*?<\/nav>/s.exec(page("docs/a.html"));
  assert.deepEqual(matches(sidebar, />(\w+)</g), ["Overview", "One", "c", "a", "Two", "b"]);
  assert.match(page("docs/a.html"), /rel="prev" href="c\.html".*rel="next" href="b\.html"/s);
});

test("headings have GitHub's anchors, and their text stays text", () => {
  const { page } = build({
    "docs/a.md": "# A\n## `Prop<T>` & co.\n## Twice\n## Twice\n## Café `weft_add_app`\n",
  });
  const ids = matches(page("docs/a.html"), /<h2 id="(.*?)"/g);
  assert.deepEqual(ids, ["propt--co", "twice", "twice-1", "café-weft_add_app"]);
  assert.doesNotMatch(page("docs/a.html"), /<T>/);
});

test("a link to another file of the repository leads to that file", () => {
  const image = readFileSync(new URL("../../docs/images/todo.png", import.meta.url));
  const { problems, page, output } = build({
    "docs/a.md":
      "[l](/LICENSE) [f](../src/) [r](../src/a%20b.cpp#L1-L2) [n](../NEWS.md) ![i](i.png)",
    "docs/i.png": image,
    LICENSE: "<b>Free</b>",
    "NEWS.md": "# News",
    "src/a b.cpp": "return 1;\n\n",
    "src/deep/c.txt": "Deep",
    "unlinked.txt": "",
  });
  assert.deepEqual(problems, []);
  assert.match(page("source/LICENSE.html"), /&#60;b&#62;Free/);
  assert.match(page("source/src/a b.cpp.html"), /hljs-keyword">return/);
  assert.match(page("source/src/deep/c.txt.html"), /Deep/);
  assert.match(page("NEWS.html"), /<h1 id="news">/);
  assert.deepEqual(output.get("docs/i.png"), image);
  assert.match(page("docs/a.html"), /<img src="i.png" alt="i" width="\d+" height="\d+"/);
  assert.ok(!output.has("source/unlinked.txt.html"));
});

test("an example runs if it was built and needs no server", () => {
  const app = '<link href="/css/a.css">\n<script src="/shop/main.js"></script>';
  const { problems, page, notRunning } = build({
    "examples/built/main.cpp": "// Sells\n// things. And more.\nint a;",
    "build/built/index.html": `${app}\n<img src="/lost.png"><a href="/index.html#x"></a>`,
    "build/built/main.js": "",
    "build/built/css/a.css": "",
    "examples/served/server.mjs": "",
    "build/served/index.html": "",
    "examples/unbuilt/main.cpp": "",
    "build/not-an-example/index.html": "",
  });
  assert.deepEqual(notRunning, ["served", "unbuilt"]);
  assert.deepEqual(matches(page("examples/index.html"), /<iframe src="(.*?)\//g), ["built"]);
  assert.match(page("examples/index.html"), /<p>Sells\nthings\.<\/p>/);
  assert.match(page("examples/served/index.html"), /dev run served.*does not run on this site/s);
  assert.match(page("examples/built/app/index.html"), /"css\/a\.css".*frame\.js.*"main\.js"/s);
  assert.deepEqual(problems, [
    "examples/built/app/index.html:3: broken-link: /lost.png: there is no such file",
    "examples/built/app/index.html:3: broken-link: index.html#x: there is no such anchor",
  ]);
});

test("a page may need neither the server's root nor the network", () => {
  const { problems } = build({
    "docs/a.md": "[search](/search.json)\n![](//example.invalid/a.png)",
  });
  assert.deepEqual(problems, [
    "docs/a.md:1: broken-link: /search.json: it would break under a base path",
    "docs/a.md:2: broken-link: //example.invalid/a.png: the site must load nothing from elsewhere",
  ]);
});

test("the index has headings, the code in first columns, and API names in full", () => {
  const { page } = build({ "docs/a.md": "# A\n## B\n| Name | Is |\n|-|-|\n| `c`, `d` | `e` |" }, [
    { name: "index", markdown: "# API\n- [T](t.md)\n## S\n- [`Signal::set`](t.md#weft.set)" },
    { name: "t", markdown: '# T\n| Member |\n|-|\n| <a id="weft.set"></a>`void set(T)` |' },
  ]);
  const index = new Map(
    JSON.parse(page("search.json")).map(([url, , found]) => [url, found.map(String)]),
  );
  assert.deepEqual(index.get("docs/a.html"), ["A,", "c,b", "d,b", "B,b"]);
  assert.deepEqual(index.get("reference/t.html"), ["T,", "Signal::set,weft.set"]);
  assert.deepEqual(index.get("reference/index.html"), ["API,"]);
});

test("search puts whole words first, then starts, then middles", () => {
  const texts = ["arrow", "rows", "ui::row", "Row", "column"];
  const search = searchIn(texts.map((text) => ({ text, page: text === "rows" ? "Views" : "UI" })));
  const found = (query) => search(query).map(({ text }) => text);
  assert.deepEqual(found("ROW"), ["Row", "ui::row", "rows", "arrow"]);
  assert.equal(found("ui::row")[0], "ui::row");
  assert.deepEqual(found("views row"), ["rows"]);
  assert.deepEqual([found(""), found("(*"), found("views")], [[], [], []]);
});
