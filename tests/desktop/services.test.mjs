// What passes between an app and the rest of the desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { IN_FIELD, neighbour, X11 } from "./displays.mjs";
import { eventually } from "./session.mjs";

const IN_FIRST_ROW = "mousemove 500 82 click 1";

const clipboardOf = (x11) => x11.run("xclip", ["-selection", "clipboard", "-out"]);

async function copyElsewhere(x11, text) {
  const owner = x11.start("xclip", [
    "-selection",
    "clipboard",
    "-quiet",
    x11.write("copied", text),
  ]);
  await eventually(() => assert.equal(clipboardOf(x11), text));
  return owner;
}

test("the clipboard is shared with other programs", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  x11.does("key F5");
  await app.says("clipboard ");
  x11.does("key F4");
  await app.says("copied");
  assert.equal(clipboardOf(x11), "copié ✓");

  const long = "naïve ".repeat(200_000);
  await copyElsewhere(x11, long);
  x11.does("key F5");
  await app.says(`clipboard ${long}`);

  x11.does(`${IN_FIELD} key o k ctrl+a ctrl+x`);
  await app.says("text ok", "text ");
  assert.equal(clipboardOf(x11), "ok");

  x11.does("key Pause F5");
  await app.says("clipboard a\0b");
  assert.equal(clipboardOf(x11), "a\uFFFDb");
});

test("keys that are pressed during a slow paste wait their turn", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  const owner = await copyElsewhere(x11, "slow");
  owner.process.kill("SIGSTOP");
  x11.does(`${IN_FIELD} key ctrl+v a b`);
  await app.says("press ctrl+v KeyV");
  owner.process.kill("SIGCONT");
  await app.says("text slow", "text slowa", "text slowab");
});

test("a clipboard manager is given the text as the app ends", async (t) => {
  const x11 = await X11.start(t);
  const manager = x11.start(neighbour, ["manager"], { NO_AT_BRIDGE: "1" });
  await manager.says("ready");
  const { app, window } = await x11.openProbe();
  x11.does("key F4");
  await app.says("copied");
  x11.close(window);
  await manager.says("kept copié ✓");
  assert.equal(await app.exit(), 0);
});

test("the file chooser opens, saves, picks a folder and is dismissed", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  const open = async (key, title) => {
    await x11.focused("Probe");
    x11.does(`key ${key}`);
    return x11.focused(title);
  };
  // A chooser ignores its list and its button until it has looked at the disk.
  const accept = async (key, title, picking = "") => {
    const geometry = x11.does(`getwindowgeometry ${await open(key, title)}`);
    const [, width, height] = /(\d+)x(\d+)/.exec(geometry);
    await eventually(() => {
      x11.does(`${picking}mousemove ${width - 40} ${height - 24} click 1`);
      assert.notEqual(x11.focusedTitle(), title);
    });
  };

  await open("F6", "Open");
  x11.does("key Escape");
  await app.says("chose canceled: no file was chosen");

  const file = `${x11.home}/plan é.txt`;
  await accept("F7", "Save");
  await app.says(`chose ${file}`);

  x11.write("plan é.txt", "");
  await accept("F7", "Save");
  const askingToReplace = "";
  await x11.focused(askingToReplace);
  x11.does("key Return");
  await app.says(`chose ${file}`);

  // Only text files are listed, so this is not in the first row.
  x11.write("a sketch.png", "");
  await accept("F6", "Open", `${IN_FIRST_ROW} `);
  await app.says(`chose ${file}`);

  await accept("F8", "Choose a folder");
  await app.says(`chose ${x11.home}`);
});

test("dropped files arrive as paths", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  const files = [x11.write("a plan é.txt", ""), x11.write("100%#.txt", "")];
  const uris = ["https://example.test/", ...files.map((file) => pathToFileURL(file).href)];
  const source = x11.start(neighbour, ["drag", ...uris], { NO_AT_BRIDGE: "1" });
  x11.does(`windowmove --sync ${await x11.focused("Neighbour")} 600 0`);

  x11.does("mousemove 700 100 mousedown 1 mousemove 650 100");
  await source.says("dragging");
  x11.does("mousemove 300 150");
  await source.says("accepted");
  x11.does("mouseup 1");
  await app.says(...files.map((file) => `dropped ${file}`));
  assert.equal(app.lines.filter((line) => line.startsWith("dropped")).length, 2);
});

test("a link leads within the app, or to the system's browser", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  x11.does("mousemove 20 172 click 1");
  await app.says("location /#/active");
  x11.does("mousemove 20 212 click 1");
  await eventually(() =>
    assert.equal(readFileSync(x11.opened, "utf8"), "https://example.test/a?b\n"),
  );
});
