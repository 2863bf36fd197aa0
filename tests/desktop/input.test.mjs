// Real keys and buttons, from the display server to the app's handlers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IN_FIELD, neighbour, probe, startWeston, X11 } from "./displays.mjs";
import { eventually } from "./session.mjs";

// xdotool takes a number for a physical key, as XKB counts them.
const [EQUAL, Q, E, SEMICOLON, C] = [21, 24, 26, 47, 54];
const [NUMPAD_7, NUMPAD_ENTER, RIGHT_ALT] = [79, 104, 108];

test("the pointer's buttons, double clicks, wheel and leaving", async (t) => {
  const x11 = await X11.start(t);
  x11.write(".config/gtk-3.0/settings.ini", "[Settings]\ngtk-double-click-time=60000\n");
  const { app } = await x11.openProbe();
  x11.does("mousemove 10 20 click 2 click 3 keydown shift click 1 keyup shift");
  await app.says("down 1 at 10,20", "up 1", "down 2 at 10,20", "up 2", "down shift+0 at 10,20");
  x11.does("mousemove 60 60 click --repeat 2 --delay 1 1");
  await app.says("down 0 at 60,60", "down 0 at 60,60", "double click");
  x11.does("click 5 click 4 click 7 click 6");
  await app.says(/^wheel 0,[1-9]/, /^wheel 0,-[1-9]/, /^wheel [1-9].*,0$/, /^wheel -[1-9].*,0$/);
  x11.does("mousemove 900 700");
  await app.says("leave");
});

test("the cursor takes the shape of what it is over", async (t) => {
  const x11 = await X11.start(t);
  await x11.openProbe();
  for (const [place, shape] of [
    ["50 50", /^cross/],
    ["50 115", /^(text|xterm)/],
    ["20 172", /^(pointer|hand)/],
    ["300 150", /^(default|left_ptr)/],
  ]) {
    x11.does(`mousemove ${place}`);
    await eventually(() => assert.match(x11.run(neighbour, ["cursor"]), shape));
  }
});

test("keys have the DOM's names and codes, and repeat", async (t) => {
  const x11 = await X11.start(t);
  const { app } = await x11.openProbe();
  x11.does(`key a shift+a ctrl+Left alt+super+space shift+Tab F12 ${NUMPAD_7} ${NUMPAD_ENTER}`);
  await app.says(
    ...["press a KeyA", "release a", "press shift+Shift ShiftLeft", "press shift+A KeyA"],
    ...["press ctrl+ArrowLeft ArrowLeft", "release Control", "press alt+meta+  Space"],
    ...["press shift+Tab Tab", "press F12 F12", "press Home Numpad7", "press Enter NumpadEnter"],
  );
  x11.does(`key Num_Lock ${NUMPAD_7} keydown b`);
  await app.says("press 7 Numpad7", "press b KeyB", "repeat b KeyB", "repeat b KeyB");
  x11.does("keyup b key b");
  await app.says("release b", "press b KeyB");
});

test("a German keyboard types with AltGr and dead keys", async (t) => {
  const x11 = await X11.start(t);
  x11.setLayout("de");
  const { app } = await x11.openProbe();
  x11.does(`key ${EQUAL} ${E} ctrl+${SEMICOLON}`);
  await app.says("press Dead Equal", "press e KeyE", "press ctrl+ö Semicolon");

  x11.does(`${IN_FIELD} key ${SEMICOLON} ${RIGHT_ALT}+${Q} ${EQUAL} ${E} ${E}`);
  await app.says("press ö Semicolon", "text ö", "press @ KeyQ", "text ö@");
  await app.says("composing ö@´", /ö@é$/, "press e KeyE", "text ö@ée");
  assert.equal(app.lines.filter((line) => line === "press e KeyE").length, 2);
});

test("the compose key makes one character of several", async (t) => {
  const x11 = await X11.start(t);
  x11.setLayout("us", "-option", "compose:ralt");
  const { app } = await x11.openProbe();
  x11.does(`${IN_FIELD} key ${RIGHT_ALT} o c x`);
  await app.says(/^composing /, "text ©x");
});

test("a Russian keyboard types Cyrillic, and its shortcuts are Latin", async (t) => {
  const x11 = await X11.start(t);
  x11.setLayout("ru");
  const { app } = await x11.openProbe();
  x11.does(`${IN_FIELD} key ${Q} ctrl+${C} ctrl+shift+${Q}`);
  await app.says("press й KeyQ", "text й", "press ctrl+c KeyC", "press ctrl+shift+Q KeyQ");
});

test("on Wayland: clicks, keys, the clipboard and a second window", async (t) => {
  const x11 = await X11.start(t);
  const app = x11.startApp(probe, await startWeston(x11, ["--backend=x11-backend.so"]));
  const [left, top] = await eventually(() => {
    const pad = x11.screenshot().patchOf(0xff0000);
    assert.deepEqual(pad?.slice(2), [100, 100]);
    return pad;
  });
  // Weston follows the pointer by its steps, and learns where it is only as it comes in.
  x11.does(`mousemove 1200 780 mousemove ${left + 11} ${top + 20}`);
  x11.does(`mousemove ${left + 10} ${top + 20}`);
  x11.does("click 1 click 5");
  await app.says("size 400x300", "down 0 at 10,20", /^wheel 0,[1-9]/);

  x11.does(`mousemove ${left + 50} ${top + 115} click 1 key shift+h i F4`);
  await app.says("press shift+H KeyH", "text Hi", "copied");
  x11.does("key ctrl+v");
  await app.says("text Hicopié ✓");

  x11.does("key F2");
  await eventually(() => assert.equal(x11.screenshot().count(0x00ffff), 100 * 100));
});
