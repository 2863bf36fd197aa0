// Windows: their titles, sizes, colours and closing, and what they cost at rest.

import assert from "node:assert/strict";
import { globSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { HeadlessWayland, neighbour, probe, X11 } from "./displays.mjs";
import { eventually } from "./session.mjs";

const [RED, GREEN, BLUE, YELLOW, CYAN] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0x00ffff];
const PAD = [0, 0, 100, 100];

test("a window has the app's title, class and size, and follows a resize", async (t) => {
  const x11 = await X11.start(t);
  const { app, window } = await x11.openProbe();
  assert.match(x11.run("xprop", ["-id", window, "WM_CLASS"]), /"probe", "probe"/);
  await x11.shows(window, BLUE, [300, 200, 100, 100]);
  x11.does("key F1");
  await x11.focused("Renamed <é>");

  x11.does(`windowsize ${window} 701 503`);
  await app.says("size 701x503");
  await x11.shows(window, BLUE, [601, 403, 100, 100]);
  x11.does(`windowsize ${window} 320 280`);
  await x11.shows(window, BLUE, [220, 180, 100, 100]);
});

test("a change reaches the window as its own rectangle", async (t) => {
  const x11 = await X11.start(t);
  const { app, window } = await x11.openProbe();
  x11.does("key F3");
  const frame = await app.says("press F3 F3", /^weft: frame/);
  assert.ok(/damaged_pixels=(\d+)/.exec(frame)[1] < 2 * 100 * 100, frame);
  await x11.shows(window, GREEN, [100, 0, 100, 100]);
  await x11.shows(window, RED, PAD);
});

test("a second window opens, and closes at the user's or the app's word", async (t) => {
  const x11 = await X11.start(t);
  const { window } = await x11.openProbe();
  for (const close of [(second) => x11.close(second), () => x11.does("key F2")]) {
    x11.does("key F2");
    const second = await x11.focused("Second");
    await x11.shows(second, CYAN, PAD);
    const { width, height } = x11.screenshot(second);
    assert.deepEqual([width, height], [220, 140]);
    close(second);
    await x11.focused("Probe");
    await x11.shows(window, RED, PAD);
    assert.deepEqual([...x11.windows().keys()], ["Probe"]);
  }
});

test("a window follows the desktop's scale and theme as they change", async (t) => {
  const x11 = await X11.start(t);
  const daemon = x11.start("xsettingsd", [
    "-c",
    x11.write("xsettings", "Gdk/WindowScalingFactor 2\n"),
  ]);
  await eventually(() => assert.match(daemon.errors, /Took ownership/));
  const change = (...settings) => {
    x11.write("xsettings", settings.join("\n") + "\n");
    daemon.process.kill("SIGHUP");
  };
  const { app, window } = await x11.openProbe();
  await x11.shows(window, BLUE, [600, 400, 200, 200]);
  x11.does("mousemove 60 80 click 1");
  await app.says("down 0 at 30,40");

  change("Gdk/WindowScalingFactor 1", `Xft/DPI ${144 * 1024}`);
  await x11.shows(window, RED, [0, 0, 150, 150]);
  x11.does("mousemove 90 120 click 1");
  await app.says("down 0 at 60,80");

  change(`Xft/DPI ${96 * 1024}`, 'Net/ThemeName "Adwaita-dark"');
  await x11.shows(window, YELLOW, PAD);
  change(`Xft/DPI ${96 * 1024}`, 'Net/ThemeName "Adwaita"');
  await x11.shows(window, RED, PAD);

  // Nothing on the screen changes, and frames come all the same.
  x11.does("key Scroll_Lock");
  await app.says("glide 100");
  change('Net/ThemeName "HighContrast"', "Gtk/EnableAnimations 0");
  await app.says("prefers false true true");
});

test("dark mode follows the settings portal, which start-up does not wait for", async (t) => {
  const x11 = await X11.start(t);
  const settings = `<busconfig><listen>unix:path=${x11.home}/bus</listen><policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`;
  const bus = x11.start("dbus-daemon", [
    "--print-address",
    "--config-file",
    x11.write("bus.xml", settings),
  ]);
  x11.env.DBUS_SESSION_BUS_ADDRESS = await bus.says(/^unix:/);
  const portal = x11.start(neighbour, ["portal"]);
  await portal.says("ready");

  bus.process.kill("SIGSTOP");
  const { app, window } = await x11.openProbe();
  await x11.shows(window, RED, PAD);
  bus.process.kill("SIGCONT");
  await x11.shows(window, YELLOW, PAD);
  await app.says("prefers true true false");
  portal.process.kill("SIGUSR1");
  await x11.shows(window, RED, PAD);
  await app.says("prefers false true false");

  bus.process.kill();
  await bus.exit();
  x11.close(window);
  assert.equal(await app.exit(), 0);
});

test("an app knows when it is minimized, and is painted when it is back", async (t) => {
  const x11 = await X11.start(t);
  const { app, window } = await x11.openProbe();
  x11.does(`windowminimize ${window}`);
  await app.says("visible false");
  x11.does(`windowactivate ${window}`);
  await app.says("visible true");
  await x11.shows(window, RED, PAD);
});

test("an app can refuse to close, and later close with a write under way", async (t) => {
  const x11 = await X11.start(t);
  const { app, window } = await x11.openProbe();
  x11.does("key F9");
  await app.says("release F9");
  for (let request = 0; request < 2; ++request) {
    x11.close(window);
    await app.says("asked to close");
  }
  x11.does("key F11");
  assert.equal(await app.exit(), 0);
  assert.equal(statSync(path.join(x11.home, "saved")).size, 8 << 20);
});

test("an exception is reported, and the app goes on", async (t) => {
  const x11 = await X11.start(t);
  const { app, window } = await x11.openProbe();
  x11.does("key F10");
  const reports = "weft: uncaught: from a handler\nweft: uncaught: from a timer\n";
  await eventually(() => assert.equal(app.errors, reports));
  app.errors = "";
  x11.does("key F3");
  await x11.shows(window, GREEN, [100, 0, 100, 100]);
});

for (const Display of [X11, HeadlessWayland]) {
  test(`a window at rest is never woken: ${Display.name}`, async (t) => {
    const app = (await Display.start(t)).startApp(probe);
    await app.says(/^weft: frame/);
    const activity = () =>
      globSync(`/proc/${app.process.pid}/task/*/status`).map((thread) =>
        readFileSync(thread, "utf8").match(/^(State|\w+_ctxt_switches).*/gm),
      );
    await eventually(async () => {
      const before = activity();
      await pause(1100);
      assert.deepEqual(activity(), before);
      assert.match(before[0][0], /sleeping/);
    });
  });
}
