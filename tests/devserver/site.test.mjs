// One project, built once, goes through these in order. Each leaves it in a state that builds.

import assert from "node:assert/strict";
import { once } from "node:events";
import {
  existsSync,
  globSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launchChromium } from "../../tools/chromium.mjs";
import { strictPolicy } from "../../tools/serve.mjs";
import { eventually, Session } from "../desktop/session.mjs";
import { AS_VISIT, ask, presets, processesIn, Project, saying } from "./project.mjs";

const browser = await launchChromium();
after(() => browser.close());
const context = await browser.newContext();
const session = new Session({ after });
const project = new Project(session);

/** Each compiler is started through this, which then waits for as long as the file `hold` exists. */
const hold = `${session.home}/hold`;
const launcher = session.write(
  "launcher",
  `#!/bin/sh
"$@" || exit
while [ -e ${hold} ]; do touch ${hold}.reached; sleep 0.02; done
while [ "$1" != -o ]; do shift; done
touch "$2"`,
);
const settings = { CMAKE_CXX_COMPILER_LAUNCHER: launcher };
project.write("CMakePresets.json", presets(settings));

async function holdBuild(source) {
  rmSync(`${hold}.reached`, { force: true });
  session.write("hold", "");
  project.write("main.cpp", source);
  await eventually(() => assert.ok(existsSync(`${hold}.reached`)));
  return () => rmSync(hold);
}

async function openTab(url) {
  const page = await context.newPage();
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  page.on("pageerror", (error) => logged.push(`uncaught: ${error.message}`));
  await page.goto(url);
  /** Waits for the app to start with these words. */
  const shows = (words) => eventually(() => assert.equal(logged.at(-1), words, dev.errors));
  return { page, logged, shows };
}

const overlay = (part = "") => tab.page.locator(`weft-dev dialog ${part}`);
const overlayHas = (part, pattern) =>
  eventually(async () => assert.match(await overlay(part).textContent(), pattern));

const markPage = () => tab.page.evaluate(() => (window.marked = true));
const isMarked = () => tab.page.evaluate(() => window.marked);
const reloaded = () => eventually(async () => assert.ok(!(await isMarked())));

async function change(words) {
  project.write("main.cpp", saying(words));
  await tab.shows(words);
}

async function restart(...args) {
  dev.process.kill("SIGINT");
  assert.equal(await dev.exit(), 0);
  dev = await project.serve("--port", new URL(dev.url).port, ...args);
  await dev.says(/^Built sample in /);
}

project.edit("CMakeLists.txt", "include_directories", "no_such_command");
let dev = await project.serve();
const tab = await openTab(dev.url);

test("a project that has never been configured shows why", async () => {
  await overlayHas(".place", /^CMakeLists\.txt:7$/);
  await overlayHas(".message", /^Unknown CMake command "no_such_command"\.$/);
});

test("one that has never compiled shows its first error, as text", async () => {
  project.write("main.cpp", '\nstatic_assert(false, "<img src=x>");\nint second = nope;\n');
  project.edit("CMakeLists.txt", "no_such_command", "include_directories");
  await overlayHas(".place", /^main\.cpp:2:15$/);
  await overlayHas(".message", /^static assertion failed: <img src=x>$/);
  await overlayHas(".detail", /2 \| static_assert/);
  await overlayHas(".log", /undeclared identifier 'nope'/);
  assert.equal(await overlay("img").count(), 0);
});

test("a good build replaces that with the app", async () => {
  await change("mended");
  await eventually(async () => assert.equal(await tab.page.locator("weft-dev").count(), 0));
  assert.equal(await tab.page.evaluate(() => document.compatMode), "CSS1Compat");
});

test("undoing a mistake takes the overlay away, and keeps the page", async () => {
  await markPage();
  project.write("main.cpp", "const char* missing();\nconst char* words() { return missing(); }");
  await overlayHas(".message", /undefined symbol: missing\(\)/);
  project.write("main.cpp", saying("mended"));
  await overlay().waitFor({ state: "detached" });
  assert.ok(await isMarked());
});

test("an error in a library's template is placed where the app used it", async () => {
  session.write("outside/check.hpp", "template <int n> void check() { static_assert(n); }");
  project.write(
    "main.cpp",
    `#include "../outside/check.hpp"\n${saying("checked")}auto f = check<0>;`,
  );
  await overlayHas(".place", /^main\.cpp:3:/);
  await tab.page.keyboard.press("Escape");
  await overlay().waitFor({ state: "detached" });
  session.write("outside/check.hpp", "template <int n> void check() {}");
  await tab.shows("checked");
});

test("a header outside the project is watched", async () => {
  session.write("elsewhere/words.hpp", saying("far"));
  project.write("main.cpp", '#include "../elsewhere/words.hpp"');
  await tab.shows("far");
  session.write("elsewhere/words.hpp", saying("further"));
  await tab.shows("further");
});

test("a save by renaming counts, even of an older file", async () => {
  const draft = project.write(".draft", saying("renamed"));
  utimesSync(draft, 1e9, 1e9);
  renameSync(draft, project.at("main.cpp"));
  await tab.shows("renamed");
});

test("new, deleted and renamed folders are followed", async () => {
  project.write("parts/deep/words.hpp", saying("deep"));
  project.write("main.cpp", '#include "parts/deep/words.hpp"');
  await tab.shows("deep");
  renameSync(project.at("parts"), project.at("pieces"));
  await overlayHas(".message", /file not found/);
  project.edit("main.cpp", "parts", "pieces");
  await overlay().waitFor({ state: "detached" });
  project.write("pieces/deep/words.hpp", saying("deeper"));
  await tab.shows("deeper");
  rmSync(project.at("pieces"), { recursive: true });
  await overlayHas(".message", /file not found/);
});

test("a save while that file is being compiled is not lost", async () => {
  const release = await holdBuild(saying("overtaken"));
  project.write("main.cpp", saying("latest"));
  release();
  await tab.shows("latest");
});

test("during a build, the last good site is served", async () => {
  const before = await ask(dev.url, "/main.js");
  const release = await holdBuild(saying("held"));
  project.write("build/dev/sites/sample/main.js", "half");
  assert.equal((await ask(dev.url, "/main.js")).text, before.text);
  project.write("build/dev/sites/sample/main.js", before.text);
  await tab.page.getByRole("status").getByText("Building…").waitFor();
  release();
  await tab.shows("held");
});

test("a preset's change is applied", async () => {
  project.edit(
    "CMakeLists.txt",
    "include_dir",
    'add_compile_definitions(W="${WORDS}")\ninclude_dir',
  );
  project.write("main.cpp", 'const char* words() { return "set" W; }');
  await tab.shows("set");
  project.write("CMakePresets.json", presets({ ...settings, WORDS: "tled" }));
  await tab.shows("settled");
});

test("an asset that is added or edited reloads the page", async () => {
  const served = (text) =>
    eventually(async () => {
      const [file] = globSync("*/note.txt", { cwd: project.at("build/dev/sites/sample") });
      assert.equal((await ask(dev.url, `/${file}`)).text, text);
      await reloaded();
      await markPage();
    });
  project.write("assets/note.txt", "one");
  project.edit("CMakeLists.txt", "(sample SOURCES", "(sample ASSETS assets SOURCES");
  await served("one");
  project.write("assets/note.txt", "two");
  await served("two");
});

test("a project that loses its app says so, and carries on", async () => {
  project.edit("CMakeLists.txt", "TITLE Sample", "HOSTS desktop");
  await overlayHas(".message", /^sample is for the desktop only/);
  project.edit("CMakeLists.txt", "HOSTS desktop", "TITLE Sample");
  await overlay().waitFor({ state: "detached" });
});

test("under the strictest policy, a crash shows its C++ functions and lines", async () => {
  const page = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="${strictPolicy}">
    <link rel="icon" href="data:,"><script type="module" src="main.js"></script><div id="app"></div>`;
  project.write("page.html", page);
  project.edit("CMakeLists.txt", "TITLE Sample", "PAGE page.html");
  // Several saves may be built apart, and each build reloads the page. So the crash comes alone.
  await change("strict");
  tab.logged.length = 0;
  project.write(
    "main.cpp",
    `namespace shop {
      volatile int zero;
      inline int share(int total) { return total / zero; }
      [[gnu::noinline]] int pay(int total) { return share(total) + 1; }
    }
    const char* words() { return shop::pay(7) ? "paid" : "free"; }`,
  );
  await overlayHas(".message", /^crashed: RuntimeError: divide by zero$/);
  await overlayHas(".place", /^main\.cpp:3:/);
  const names = await overlay(".name").allTextContents();
  assert.deepEqual(names.slice(0, 3), ["shop::share(int)", "shop::pay(int)", "words()"]);
  await eventually(() =>
    assert.match(tab.logged.join("\n"), /\n {4}at shop::pay\(int\) \(main\.cpp:4:\d+\)\n/),
  );
  assert.equal(
    await overlay().evaluate((dialog) => getComputedStyle(dialog).borderTopWidth),
    "4px",
  );
  assert.deepEqual(
    tab.logged.filter((line) => !line.startsWith("weft: ")),
    [],
  );
  await change("running");
});

test("more tabs than a browser has connections all reload", async () => {
  const tabs = await Promise.all(Array.from({ length: 7 }, () => openTab(dev.url)));
  await change("crowded");
  for (const { page, shows } of tabs) {
    await shows("crowded");
    await page.close();
  }
});

test("connections that say nothing keep no one waiting", async () => {
  const idle = Array.from({ length: 100 }, () => connect(new URL(dev.url).port, "127.0.0.1"));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  assert.equal((await ask(dev.url, "/app.wasm")).headers["content-type"], "application/wasm");
  assert.ok(idle.every((socket) => !socket.destroyed));
  for (const socket of idle) socket.destroy();
});

test("nothing outside the site's folder is served", async () => {
  const secret = project.write("build/dev/sites/secret.txt", "secret");
  symlinkSync(secret, project.at("build/dev/sites/sample/link.txt"));
  symlinkSync("..", project.at("build/dev/sites/sample/up"));
  symlinkSync("main.js", project.at("build/dev/sites/sample/alias.js"));
  await change("linked");
  assert.equal((await ask(dev.url, "/alias.js")).status, 200);
  const climbs = ["/../", "/%2e%2e/", "/..%2F", "/%252e%252e/", "/..\\", "/up/", "/.weft/../../"];
  const paths = [
    ...climbs.map((climb) => `${climb}secret.txt`),
    "/link.txt",
    "/main.js%00",
    "/%E0",
  ];
  for (const urlPath of [...paths, `/${secret}`.replace(/[ é]/g, encodeURIComponent)]) {
    assert.equal((await ask(dev.url, urlPath)).status, 404, urlPath);
  }
  assert.equal((await ask(dev.url, "/", { method: "POST", body: "x" })).status, 405);
});

test("only requests for a loopback name are answered", async () => {
  const statusFor = async (headers) => (await ask(dev.url, "/.weft/state", { headers })).status;
  for (const Host of ["localhost", "LOCALHOST:1", "app.localhost:80", "127.0.0.1:9", "[::1]:9"]) {
    assert.equal(await statusFor({ Host }), 200, Host);
  }
  for (const Host of ["a.test", "localhost.a.test", "127.0.0.1.a.test:80", "alocalhost"]) {
    assert.equal(await statusFor({ Host }), 403, Host);
  }
  assert.equal(await statusFor({ Origin: "http://a.test" }), 403);
});

test("a port that is taken is an error if it was asked for", async () => {
  const second = project.start("--port", new URL(dev.url).port);
  assert.equal(await second.exit(), 2);
  assert.match(second.errors, /cannot listen on port \d+: Address already in use/);
});

test("a base path is served, with its routes", async () => {
  assert.equal((await ask(dev.url, "/cart/7", AS_VISIT)).status, 404);
  project.edit("CMakeLists.txt", "PAGE page.html", "BASE_PATH /shop/");
  await dev.says(`Serving at ${dev.url}shop/ (Ctrl-C stops it)`);
  await tab.page.waitForURL("**/shop/");
  await tab.page.goto(`${dev.url}shop/cart/7?next=/a?b`);
  await change("routed");
  assert.equal((await ask(dev.url, "/shop")).headers.location, "/shop/");
  assert.equal((await ask(dev.url, "/shop/missing.js")).status, 404);
  assert.equal((await ask(dev.url, "/main.js")).status, 404);
});

test("a page that loses the server says so, and reloads when it is back", async () => {
  dev.process.kill("SIGTERM");
  await tab.page.getByText("Waiting for weft dev…").waitFor();
  await markPage();
  await restart();
  await reloaded();
});

test("what is not a file goes to the back end, byte for byte", async (t) => {
  const backEnd = createServer(async (request, response) => {
    const { method, url, headers } = request;
    if (url === "/events") return response.write("first");
    response.writeHead(201, { Seen: `${method} ${url} ${headers.cookie}` });
    response.end(await buffer(request));
  });
  backEnd.on("upgrade", (request, socket) => {
    socket.write("HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n");
    socket.pipe(socket);
  });
  await once(backEnd.listen(0, "127.0.0.1"), "listening");
  t.after(() => backEnd.close().closeAllConnections());
  await restart("--proxy", `http://127.0.0.1:${backEnd.address().port}`);

  const body = Buffer.from(new Uint32Array(1 << 20).map((_, index) => index).buffer);
  const headers = { Cookie: "a=b%20c", "Content-Type": "application/x-www-form-urlencoded" };
  const answer = await ask(dev.url, "/shop/api?q=a%2Bb?c", { method: "PUT", headers, body });
  assert.deepEqual([answer.status, answer.headers.seen], [201, "PUT /shop/api?q=a%2Bb?c a=b%20c"]);
  assert.ok(answer.bytes.equals(body));
  assert.equal((await ask(dev.url, "/shop/main.js")).status, 200);
  assert.equal((await ask(dev.url, "/api", { headers: { Host: "a.test" } })).status, 403);

  const stream = (await fetch(new URL("/events", dev.url))).body.getReader();
  assert.equal(String(Buffer.from((await stream.read()).value)), "first");
  await stream.cancel();

  const socket = connect(new URL(dev.url).port, "127.0.0.1");
  socket.write("GET / HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: echo\r\n\r\n");
  assert.match(String(await once(socket, "data")), /^HTTP\/1.1 101/);
  socket.write("hello");
  assert.equal(String(await once(socket, "data")), "hello");
  socket.destroy();

  await once(backEnd.close(), "close");
  const refused = await ask(dev.url, "/api");
  assert.equal(refused.status, 502);
  assert.match(refused.text, /cannot reach http:.*: Connection refused/);
});

test("scratch files start no build, and a build that writes a source starts only a few", async () => {
  const count = `${session.home}/builds`;
  const builds = () => readFileSync(count, "utf8").length;
  project.edit(
    "CMakeLists.txt",
    "  target_link",
    `add_custom_target(stamp sh -c "echo >>${count}; touch stamp.hpp"
      WORKING_DIRECTORY \${CMAKE_SOURCE_DIR} VERBATIM)
    add_dependencies(sample.site stamp)
    target_link`,
  );
  await dev.says("Each build writes stamp.hpp, so that will not start another.");
  for (const name of [".git/index", "build/x", ".main.cpp.swp", "main.cpp~", "#main.cpp#"]) {
    project.write(name, "");
  }
  // Once it is idle, it does not even wake.
  const switches = () => readFileSync(`/proc/${dev.process.pid}/status`, "utf8").match(/.*ctxt.*/g);
  await eventually(async () => {
    const before = switches();
    await pause(300);
    assert.deepEqual([switches(), processesIn(project.folder).length], [before, 1]);
  });
  assert.equal(builds(), 4);
  await change("still watching");
});

test("an interruption during a build leaves no process behind", async () => {
  await holdBuild(saying("never"));
  assert.ok(processesIn(project.folder).length > 1);
  dev.process.kill("SIGINT");
  assert.equal(await dev.exit(), 0);
  assert.deepEqual(processesIn(project.folder), []);
});

test("a fault of usage is named, with status 2", async () => {
  const faults = [
    [["other"], /there is no app other\. There are: sample/],
    [["--preset", "nope"], /there is no configure preset nope/],
    [["--proxy", "localhost:3000"], /--proxy takes a server's address/],
    [["--desktop"], /excludes/],
  ];
  for (const [args, message] of faults) {
    const command = project.start("--port", "0", ...args);
    assert.equal(await command.exit(), 2);
    assert.match(command.errors, message);
  }
});
