// Programs that run for one test, in a home of their own and with none of the user's session.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** Calls `check` until it stops throwing, and gives its result. */
export async function eventually(check) {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (performance.now() > deadline) throw error;
      await pause(20);
    }
  }
}

class Program {
  lines = [];
  errors = "";
  #read = 0;

  constructor(file, args, env) {
    this.process = spawn(file, args, { env, cwd: env.HOME });
    this.ended = once(this.process, "close").then(([status, signal]) => status ?? signal);
    createInterface(this.process.stdout).on("line", (line) => this.lines.push(line));
    this.process.stderr.on("data", (text) => (this.errors += text));
  }

  /** Waits for each of these lines or patterns in turn, past any others. It gives the last line. */
  async says(...expected) {
    for (const wanted of expected) {
      const matches = (line) => (wanted instanceof RegExp ? wanted.test(line) : line === wanted);
      await eventually(() => {
        const unread = this.lines.slice(this.#read);
        const index = unread.findIndex(matches);
        assert.ok(index >= 0, `expected ${wanted} in:\n${unread.join("\n")}\n${this.errors}`);
        this.#read += index + 1;
      });
    }
    return this.lines[this.#read - 1];
  }

  /** Its exit status, or the signal that ended it. */
  async exit() {
    await eventually(() => assert.notEqual(this.process.exitCode ?? this.process.signalCode, null));
    return this.ended;
  }
}

export class Session {
  home = mkdtempSync(path.join(tmpdir(), "weft-"));
  env = {
    PATH: `${this.home}/.bin:${process.env.PATH}`,
    HOME: this.home,
    XDG_RUNTIME_DIR: this.home,
    LANG: "C.UTF-8",
    // Otherwise GTK's file chooser would start a bus, to save its settings.
    GSETTINGS_BACKEND: "memory",
  };
  #programs = [];
  #apps = [];

  /** It ends with the test `t`, which fails if an app has left anything on standard error. */
  constructor(t) {
    // No link may reach a real browser.
    this.opened = `${this.write(".bin/xdg-open", '#!/bin/sh\necho "$1" >"$0.log"')}.log`;
    t.after(async () => {
      const errors = this.#apps.map((app) => app.errors).join("");
      for (const program of this.#programs.toReversed()) {
        program.process.kill("SIGTERM");
        program.process.kill("SIGCONT");
        await program.ended;
      }
      rmSync(this.home, { recursive: true, maxRetries: 3 });
      assert.equal(errors, "");
    });
  }

  start(file, args = [], env = {}) {
    this.#programs.push(new Program(file, args, { ...this.env, ...env }));
    return this.#programs.at(-1);
  }

  /** Starts a program that is under test. */
  startApp(file, env = {}) {
    this.#apps.push(this.start(file, [], env));
    return this.#apps.at(-1);
  }

  /** Runs a program to its end, and gives its output. */
  run(file, args, encoding = "utf8") {
    const limits = { timeout: PATIENCE_MS, maxBuffer: 64 << 20 };
    return execFileSync(file, args, {
      env: this.env,
      cwd: this.home,
      encoding,
      stdio: "pipe",
      ...limits,
    });
  }

  write(name, content) {
    const file = path.join(this.home, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content, { mode: 0o700 });
    return file;
  }

  /** Runs one of ImageMagick's programs, and reads the picture that it makes. */
  picture(program, args) {
    return new Picture(this.run(program, [...args, "-depth", "8", "ppm:-"], "buffer"));
  }
}

class Picture {
  constructor(ppm) {
    const [header, width, height] = /^P6\s(\d+) (\d+)\s255\s/.exec(ppm.toString("latin1", 0, 32));
    this.width = Number(width);
    this.height = Number(height);
    this.colors = new Uint32Array(width * height).map((_, index) =>
      ppm.readUIntBE(header.length + 3 * index, 3),
    );
  }

  /** The x, y, width and height of the pixels of a colour, if they fill a rectangle. */
  patchOf(color) {
    const place = (index) => [index % this.width, Math.floor(index / this.width)];
    const [left, top] = place(this.colors.indexOf(color));
    const [right, bottom] = place(this.colors.lastIndexOf(color));
    const [width, height] = [right - left + 1, bottom - top + 1];
    return this.count(color) === width * height ? [left, top, width, height] : undefined;
  }

  count(color) {
    return this.colors.reduce((sum, each) => sum + (each === color), 0);
  }
}
