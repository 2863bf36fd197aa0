// Private X11 and Wayland displays, and what a user does on them.

import assert from "node:assert/strict";
import { existsSync, globSync, rmSync } from "node:fs";
import path from "node:path";
import { nativeBuild } from "../builds.mjs";
import { eventually, Session } from "./session.mjs";

export const probe = path.join(nativeBuild, "tests/window_probe");
export const neighbour = path.join(nativeBuild, "tests/window_neighbour");

/** Puts the caret in the probe's text field. */
export const IN_FIELD = "mousemove 50 115 click 1";

/** With no frames, a window is exactly where it is put. A click on the desktop does nothing. */
const OPENBOX_SETTINGS = `<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><keepBorder>no</keepBorder><animateIconify>no</animateIconify></theme>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/></mousebind>
  </context></mouse>
  <applications><application class="*">
    <decor>no</decor><focus>yes</focus><position force="yes"><x>0</x><y>0</y></position>
  </application></applications>
</openbox_config>`;

const WESTON_SETTINGS = `[shell]
panel-position=none
background-color=0xff202020
startup-animation=none
[input-method]
path=
`;

export class X11 extends Session {
  static async start(t) {
    const x11 = new X11(t);
    // The server prints the number of the display that it has found free.
    const server = x11.start("Xvfb", "-displayfd 1 -noreset -screen 0 1280x800x24".split(" "));
    x11.env.DISPLAY = `:${await server.says(/^\d+$/)}`;
    const settings = x11.write("openbox.xml", OPENBOX_SETTINGS);
    await x11
      .start("openbox", ["--config-file", settings, "--startup", "echo ready"])
      .says("ready");
    return x11;
  }

  /** Runs xdotool's commands, such as "key ctrl+a" or "mousemove 10 20 click 1". */
  does(commands) {
    return this.run("xdotool", commands.split(" ")).trim();
  }

  types(text) {
    this.run("xdotool", ["type", "--delay", "0", text]);
  }

  setLayout(...args) {
    // The server switches to xdotool's keyboard, and its layout, at its first key.
    this.does("key shift");
    this.run("setxkbmap", args);
  }

  /** The id of each window, by its title. */
  windows() {
    const lines = this.run("wmctrl", ["-l"]).matchAll(/^(\S+) +\S+ +\S+ (.*)$/gm);
    return new Map([...lines].map(([, id, title]) => [title, id]));
  }

  focusedTitle() {
    return this.does("getwindowfocus getwindowname");
  }

  /** Waits until a window with this title has the keyboard, and gives its id. */
  async focused(title) {
    await eventually(() => assert.equal(this.focusedTitle(), title));
    return this.does("getwindowfocus");
  }

  close(window) {
    this.run("wmctrl", ["-i", "-c", window]);
  }

  screenshot(window = "root") {
    return this.picture("import", ["-silent", "-window", window]);
  }

  /** Waits until a colour fills this rectangle of a window, and is nowhere else in it. */
  shows(window, color, rect) {
    return eventually(() => assert.deepEqual(this.screenshot(window).patchOf(color), rect));
  }

  /** Starts the probe, and waits until it has been painted and has the keyboard. */
  async openProbe(env) {
    const app = this.startApp(probe, env);
    const window = await this.focused("Probe");
    await app.says(/^weft: frame/);
    return { app, window };
  }
}

/** Starts Weston, and gives the variables with which a program uses it and nothing else. */
export async function startWeston(session, args) {
  const settings = session.write("weston.ini", WESTON_SETTINGS);
  const common = "--use-pixman --socket=wayland --idle-time=0 --width=1000 --height=760".split(" ");
  session.start("weston", [...common, `--config=${settings}`, ...args]);
  await eventually(() => assert.ok(existsSync(path.join(session.home, "wayland"))));
  return { WAYLAND_DISPLAY: "wayland", DISPLAY: undefined };
}

export class HeadlessWayland extends Session {
  static async start(t) {
    const wayland = new HeadlessWayland(t);
    // Screenshots need --debug.
    const args = ["--backend=headless-backend.so", "--debug"];
    Object.assign(wayland.env, await startWeston(wayland, args));
    return wayland;
  }

  screenshot() {
    this.run("weston-screenshooter", []);
    const [file] = globSync(path.join(this.home, "wayland-screenshot*.png"));
    const picture = this.picture("convert", [file]);
    rmSync(file);
    return picture;
  }
}
