// What `weft spec` says when a spec should fail, on both hosts.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { nativeBuild, webBuild, weft } from "../builds.mjs";

const apps = {
  headless: path.join(nativeBuild, "tests/ground"),
  web: path.join(webBuild, "ground"),
};

const spec = (steps, location = "/") =>
  `(test "t" (setup (initial-location "${location}")) (steps\n${steps}))`;
const passing = spec('(expect-visible (text "pad"))');

function makeFolder(t, files) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "é "));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

/** Runs specs in a fresh folder, which is also the temporary one. */
function run(t, host, specs, { app = apps[host], options = [], files = {} } = {}) {
  const folder = makeFolder(t, files);
  const names = specs.map((_, index) => `${index}.scm`);
  specs.forEach((text, index) => fs.writeFileSync(path.join(folder, names[index]), text));
  const { stdout, stderr } = spawnSync(weft, ["spec", "--host", host, ...options, app, ...names], {
    cwd: folder,
    env: { ...process.env, TMPDIR: folder },
    encoding: "utf8",
  });
  assert.deepEqual(fs.globSync("weft-*", { cwd: folder }), [], "a temporary folder was left");
  return { folder, reports: stdout.split(/^(?=PASS|FAIL)/m), stderr };
}

const start = (name) => `(click (text "${name}")) `;
const mistakes = [
  ["/", '(click (role button :name "Pad"))', /finds nothing[^]*\(role button :name "pad"\)/],
  ["/", '(shortcut (label "word") "q" 1)', /no shortcut is bound/],
  ["/", '(fill (text "pad") "a")', /wrong-element/],
  ["/", start("warn"), /on-purpose: a warning/],
  ["/", start("fail"), /on-purpose: an error/],
  ["/", "(history-back)", /the history has no entry before "\/"/],
  ["/", '(expect-current-location "/a")', /wrong location[^]*actual: +"\/"/],
  ["/state", '(expect-document-title "a")', /wrong title/],
  ["/state", '(fill (label "note") "a") (expect-no-session-storage "note")', /expected: none/],
  ["/state", '(expect-local-storage "note" "")', /actual: +none/],
  ["/boxes", "(request-window-close) (expect-window-closed true)", /the window is open/],
  ["/", "(request-window-close) " + start("pad"), /the window has been closed/],
  ["/timers", "(tick-interval 1000)", /no interval of 1000 ms[^]*an interval of 100 ms/],
  ["/timers", "(expect-interval 100 2)", /wrong number of intervals/],
  ["/requests", start("post") + '(resolve-task "pots" "")', /"post" waits for http\/send/],
  ["/requests", start("post") + '(expect-request "post" :url "/b")', /wrong URL/],
  ["/requests", start("post") + '(expect-pending-task "post" 0)', /wrong number of pending/],
  ["/requests", start("post") + '(resolve-stale-task "post" "")', /no cancelled request/],
  ["/requests", start("add") + '(resolve-task "add" "1")', /really runs; \(settle\)/],
  ["/requests", start("paste") + '(resolve-http "paste")', /clipboard\/read, but .* http\/send/],
  [
    "/files",
    start("save") + '(resolve-file-read "save" :path "/a" :text "")',
    /:2:23: the task "save" asked for file\/write, but this step is for file\/read/,
  ],
  ["/files", start("save") + '(expect-file-write "save" :path "/b" :text "é")', /wrong path/],
  ["/files", start("save") + '(expect-file-write "save" :path "/a" :text "e")', /wrong text/],
  ["/files", start("save") + '(resolve-file-write "save" :path "/a" :bytes 1)', /number of bytes/],
];

for (const host of ["headless", "web"]) {
  test(`each mistake fails with its cause, and the next spec is unharmed (${host})`, (t) => {
    const specs = mistakes.map(([location, steps]) => spec(steps, location));
    const { reports } = run(t, host, [...specs, passing]);
    mistakes.forEach(([, , cause], index) => {
      assert.match(reports[index], /^FAIL/);
      assert.match(reports[index], cause);
    });
    assert.match(reports.at(-1), /^PASS/);
  });
}

test("a failure in Chromium saves a screenshot", (t) => {
  const { reports } = run(t, "web", [spec('(expect-absent (text "pad"))')]);
  const [, file] = /screenshot: (.*)/.exec(reports[0]);
  assert.equal(fs.readFileSync(file, "latin1").slice(1, 4), "PNG");
});

test("Chromium checks boxes, and each spec starts at the same size", (t) => {
  const specs = [
    '(resize 300 900) (screenshot "0.png") (expect-in-view (test-id "bottom"))',
    '(expect-box (test-id "top") :width 1265)',
  ].map((steps) => spec(steps, "/boxes"));
  const { folder, reports } = run(t, "web", specs);
  assert.match(reports[0], /^FAIL[^]*the element is out of view/);
  assert.match(reports[1], /^FAIL[^]*wrong box[^]*actual: +:x 8 :y 0 :width 1264 :height 200/);
  const png = fs.readFileSync(path.join(folder, ".weft/screenshots/web/0.png"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [300, 900]);
});

test("a page that hangs is timed out", (t) => {
  const { reports } = run(t, "web", [spec(start("hang"))], { options: ["--timeout", "2"] });
  assert.match(reports[0], /^FAIL.*timed out/);
});

test("a step that a production site cannot observe is not a pass", (t) => {
  const { reports } = run(t, "web", [spec("(expect-metric-delta rows_created 0)")]);
  assert.match(reports[0], /^SKIP[^]*not checked: this host cannot observe/);
});

test("a suite fails a step that none of its hosts can check", (t) => {
  const folder = makeFolder(t, {
    "rows.scm": spec("(expect-metric-delta rows_created 0)"),
    "pixels.scm": spec('(expect-visible (text "pad"))\n(expect-metric-delta pixels_painted 0)'),
    "weft.toml": `[suite.s]\nkind = "specs"\nfiles = "*.scm"\nhosts = ["headless", "web"]
      app = ${JSON.stringify(apps.headless)}\nsite = ${JSON.stringify(apps.web)}`,
  });
  const { stdout } = spawnSync(weft, ["test"], { cwd: folder, encoding: "utf8" });
  assert.match(stdout, /FAIL s\/\w+\/pixels +no host of this suite can check line 3/);
  assert.match(stdout, /2 passed, 1 failed, 1 skipped/);
});

for (const [name, html, cause] of [
  ["throws", "<script>throw new Error('broken')</script>", /uncaught Error: broken/],
  ["lacks its script", '<script src="main.js"></script>', /cannot load main\.js/],
]) {
  test(`a page that ${name} fails`, (t) => {
    const { reports } = run(t, "web", [passing], { app: ".", files: { "index.html": html } });
    assert.match(reports[0], /^FAIL/);
    assert.match(reports[0], cause);
  });
}
