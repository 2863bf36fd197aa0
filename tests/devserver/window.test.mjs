import assert from "node:assert/strict";
import { test } from "node:test";
import { X11 } from "../desktop/displays.mjs";
import { eventually } from "../desktop/session.mjs";
import { processesIn, Project, saying } from "./project.mjs";

test("weft dev --desktop", async (t) => {
  const x11 = await X11.start(t);
  const project = new Project(x11);
  const shows = (...titles) =>
    eventually(() => assert.deepEqual([...x11.windows().keys()], titles));
  let dev = project.start("--desktop");

  await t.test("a good build replaces the window", async () => {
    await shows("first");
    project.write("main.cpp", saying("second"));
    await shows("second");
  });

  await t.test("a failed one prints its errors, and leaves the window", async () => {
    const before = x11.windows();
    project.write("main.cpp", "int broken = nope;");
    await dev.says(/^The build failed/);
    await eventually(() => assert.match(dev.errors, /main\.cpp:1:14: error: /));
    assert.deepEqual(x11.windows(), before);
  });

  await t.test("after a crash, it waits for the next edit", async () => {
    project.write("main.cpp", "const char* words() { __builtin_trap(); }");
    await dev.says(/^sample was killed by signal \d+ .* Saving a file starts it again/);
    project.write("main.cpp", saying("third"));
    await shows("third");
  });

  await t.test("closing the window ends the command", async () => {
    x11.close(x11.windows().get("third"));
    assert.equal(await dev.exit(), 0);
  });

  await t.test("an interruption ends the window", async () => {
    await shows();
    dev = project.start("--desktop");
    await shows("third");
    dev.process.kill("SIGINT");
    assert.equal(await dev.exit(), 0);
    assert.deepEqual(processesIn(project.folder), []);
  });
});
