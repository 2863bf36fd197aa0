// The examples' own programs, in real windows.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { nativeBuild } from "../builds.mjs";
import { HeadlessWayland, X11 } from "./displays.mjs";
import { eventually, Session } from "./session.mjs";

const program = (example) => path.join(nativeBuild, "bin", example);

const folder = path.join(import.meta.dirname, "../../examples");
const examples = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== "keyed-table")
  .map((entry) => entry.name);

const [THEME_TEXT, THEME_SURFACE] = [0x1b1c24, 0xffffff];

for (const Display of [X11, HeadlessWayland]) {
  test(`every weft::ui example paints a window: ${Display.name}`, async (t) => {
    assert.ok(examples.includes("todo"));
    const display = await Display.start(t);
    const ink = () => display.screenshot().count(THEME_TEXT);
    for (const example of examples) {
      await eventually(() => assert.equal(ink(), 0));
      const app = display.startApp(program(example));
      await eventually(() => assert.ok(ink() > 0, `${example} shows no text. ${app.errors}`));
      app.process.kill();
      assert.equal(await app.exit(), "SIGTERM", example);
    }
  });
}

test("a todo that is typed is shown, and is still there after a restart", async (t) => {
  const x11 = await X11.start(t);
  const first = x11.startApp(program("todo"));
  const window = await x11.focused("Todos");
  await eventually(() => assert.ok(x11.screenshot(window).count(THEME_TEXT) > 0));
  const card = (id) => x11.screenshot(id).count(THEME_SURFACE);
  const emptyCard = card(window);

  x11.types("Buy milk, 2 pints!\n");
  await eventually(() => assert.ok(card(window) > 2 * emptyCard));
  x11.close(window);
  assert.equal(await first.exit(), 0);
  const stored = readFileSync(path.join(x11.home, ".local/share/todo/weft-storage.json"), "utf8");
  assert.deepEqual(JSON.parse(JSON.parse(stored).values.todos), [
    { title: "Buy milk, 2 pints!", done: false },
  ]);

  x11.startApp(program("todo"));
  const again = await x11.focused("Todos");
  await eventually(() => assert.ok(card(again) > 2 * emptyCard));
});

test("with no display, an app says so and fails", async (t) => {
  const app = new Session(t).start(program("todo"));
  assert.equal(await app.exit(), 1);
  assert.equal(
    app.errors,
    "weft: no-display: cannot open a window: WAYLAND_DISPLAY is not set, and DISPLAY is not set\n",
  );
});
