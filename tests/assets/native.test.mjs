// The album's program: in a window, moved about, and with its assets damaged.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { nativeBuild } from "../builds.mjs";
import { HeadlessWayland, X11 } from "../desktop/displays.mjs";
import { eventually, Session } from "../desktop/session.mjs";
import { assertPictures, ICON_COLOR, TILED } from "./album.mjs";

const album = path.join(nativeBuild, "tests/album");

/** Copies the program and its assets under another name, and gives a link to it from elsewhere. */
function install(session) {
  const program = path.join(session.home, "opt é #1/renamed");
  cpSync(`${album}.assets`, `${program}.assets`, { recursive: true });
  cpSync(album, program);
  symlinkSync(program, path.join(session.home, "link"));
  return { link: path.join(session.home, "link"), assets: "opt é #1/renamed.assets" };
}

/** Why a spec of this one step fails. */
function failureOf(session, program, host, step) {
  const spec = session.write("one.scm", `(test "one" (steps ${step}))`);
  const flags = [`--weft-spec=${spec}`, `--weft-host=${host}`];
  const { status, stdout } = spawnSync(program, flags, { env: session.env, encoding: "utf8" });
  assert.equal(status, 1, stdout);
  return JSON.parse(stdout).failure.message;
}

test("a program that was moved has its pictures, icon and class", async (t) => {
  const x11 = await X11.start(t);
  x11.startApp(install(x11).link);
  const window = await x11.focused("Album");
  await eventually(() => assertPictures(x11.screenshot(window)));
  assert.equal(x11.screenshot(window).count(TILED.color), 0);

  assert.match(x11.run("xprop", ["-id", window, "WM_CLASS"]), /= "album", "album"$/m);
  const icon = x11.run("xprop", ["-id", window, "-len", "24", "32c", " $0+", "_NET_WM_ICON"]);
  assert.match(icon, new RegExp(` 256, 256, ${0xff000000 + ICON_COLOR}`));
});

test("on Wayland, the app's id is its name", async (t) => {
  const wayland = await HeadlessWayland.start(t);
  const app = wayland.start(album, [], { WAYLAND_DEBUG: "client" });
  await eventually(() => assert.match(app.errors, /set_app_id\("album"\)/));
});

test("a misspelt asset fails a headless spec, with the nearest name and the line", (t) => {
  assert.match(
    failureOf(new Session(t), album, "headless", '(click (text "Misspell the logo"))'),
    /unknown-asset: "lgoo.svg" .* did you mean logo.svg\?\s+asked for at .*main.cpp:\d+/,
  );
});

test("a misspelt family fails a desktop spec, with those that there are", (t) => {
  assert.match(
    failureOf(new Session(t), album, "desktop", '(click (text "Misspell the font"))'),
    /unknown-font: .* has BookFace, Flexible, Packed, Wide/,
  );
});

test("damaged and missing assets are named", (t) => {
  const session = new Session(t);
  const { link, assets } = install(session);
  const look = '(expect-in-view (test-id "packed"))';
  session.write(`${assets}/fonts/Packed.woff2`, "wOF2, and then nonsense");
  assert.match(failureOf(session, link, "desktop", look), /bad-font: .*fonts\/Packed.woff2/);

  rmSync(path.join(session.home, assets), { recursive: true });
  assert.match(failureOf(session, link, "desktop", look), /unknown-asset: .* it is empty/);
});
