// A project in a folder of its own, and `weft dev` running in it. Its app builds in a moment: it has
// Weft's CMake functions and executor, and none of Weft's C++.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { weft } from "../builds.mjs";

export const repository = path.resolve(import.meta.dirname, "../..");

const CMAKE_LISTS = `cmake_minimum_required(VERSION 4.0)
project(sample LANGUAGES CXX)
include("${repository}/cmake/variant.cmake")
include("${repository}/cmake/add_app.cmake")
add_library(weft::app INTERFACE IMPORTED)
add_library(weft::widgets INTERFACE IMPORTED)
include_directories(.)
weft_add_app(sample SOURCES main.cpp host.cpp TITLE Sample)
if(NOT WEFT_WEB)
  target_link_libraries(sample PRIVATE X11)
endif()
`;

/** It shows the app's words: in a page's console, or as a window's title. */
const HOST = `const char* words();
#ifdef __wasm__
[[clang::import_module("weft"), clang::import_name("print")]] void print(const char*, int, bool);
[[clang::export_name("weft_protocol_1")]] void start() {}
[[clang::export_name("mount")]] void mount() {
  print(words(), __builtin_strlen(words()), false);
  print("\\n", 1, false);
}
#else
#include <X11/Xlib.h>
int main() {
  Display* display = XOpenDisplay(nullptr);
  Window window = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 99, 99, 0, 0, 0);
  Atom close = XInternAtom(display, "WM_DELETE_WINDOW", False);
  XSetWMProtocols(display, window, &close, 1);
  XStoreName(display, window, words());
  XMapWindow(display, window);
  for (XEvent event{}; event.type != ClientMessage;) XNextEvent(display, &event);
}
#endif
`;

/** A main.cpp. */
export const saying = (words) => `const char* words() { return "${words}"; }\n`;

export const presets = (cacheVariables = {}) =>
  JSON.stringify({
    version: 8,
    configurePresets: [{ name: "dev", generator: "Ninja", cacheVariables }],
  });

export class Project {
  #session;

  /** It ends with its session, which is one of ../desktop/session.mjs. */
  constructor(session) {
    this.#session = session;
    this.folder = path.dirname(this.write("CMakePresets.json", presets()));
    this.write("CMakeLists.txt", CMAKE_LISTS);
    this.write("weft/weft.hpp", "");
    this.write("host.cpp", HOST);
    this.write("main.cpp", saying("first"));
  }

  at(name) {
    return path.join(this.folder, name);
  }

  write(name, content) {
    return this.#session.write(path.join("my café", name), content);
  }

  edit(name, from, to) {
    const text = readFileSync(this.at(name), "utf8");
    assert.notEqual(text.replace(from, to), text);
    this.write(name, text.replace(from, to));
  }

  start(...args) {
    const { LD_LIBRARY_PATH, CXX } = process.env;
    const command = ["--chdir", this.folder, weft, "dev", ...args];
    return this.#session.start("env", command, { LD_LIBRARY_PATH, CXX });
  }

  /** Gives the running command, with its `url`. */
  async serve(...args) {
    const dev = this.start(...(args.includes("--port") ? [] : ["--port", "0"]), ...args);
    dev.url = /http:\S+/.exec(await dev.says(/^Serving at /))[0];
    return dev;
  }
}

/** Unlike `fetch`, this sends a path and headers just as they are given. */
export async function ask(url, urlPath, { body, ...options } = {}) {
  const response = await new Promise((resolve, reject) =>
    request(url, { path: urlPath, ...options }, resolve)
      .on("error", reject)
      .end(body),
  );
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

export const AS_VISIT = { headers: { Accept: "text/html" } };

/** The ids of the processes that run in a folder or beneath it. */
export function processesIn(folder) {
  return readdirSync("/proc").filter((id) => {
    try {
      return /^\d+$/.test(id) && readlinkSync(`/proc/${id}/cwd`).startsWith(folder);
    } catch {
      return false;
    }
  });
}
