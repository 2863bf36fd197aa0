// The reference's pages, and which headers each one covers.

import path from "node:path";

/**
 * @typedef {object} Topic
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string[]} manual  the pages of docs/ that explain it
 * @property {string[]} headers  in order. A folder stands for those in it that no topic names
 */

/** @type {Topic[]} */
export const topics = [
  {
    name: "reactive",
    title: "Reactive state",
    summary: "Signals, memos, effects, scopes and context",
    manual: ["reactive"],
    headers: ["reactive/signal", "reactive/memo", "reactive/effect", "reactive/"],
  },
  {
    name: "views",
    title: "Views",
    summary: "Starting an app, and the parts of a view that come and go",
    manual: ["views"],
    headers: ["app/", "view/view", "view/regions", "view/each", "view/rows", "view/lifecycle"],
  },
  {
    name: "ui",
    title: "Controls",
    summary: "`weft::ui`: boxes, text and controls for every host, and the theme",
    manual: ["ui"],
    headers: ["widgets/layout", "widgets/text", "widgets/button", "widgets/", "widgets/theme"],
  },
  {
    name: "style",
    title: "Style",
    summary: "The style setters, and the lengths, colours and keywords that they take",
    manual: ["ui", "layout"],
    headers: ["style/styled", "style/"],
  },
  {
    name: "elements",
    title: "Elements",
    summary: "What every element has, and the tags of HTML and SVG",
    manual: ["views"],
    headers: ["view/box", "view/element", "view/field", "html", "svg", "view/"],
  },
  {
    name: "events",
    title: "Events",
    summary: "The events, and what their handlers are given",
    manual: ["views"],
    headers: ["view/events"],
  },
  {
    name: "forms",
    title: "Forms",
    summary: "Fields, rules and conversions",
    manual: ["forms"],
    headers: ["widgets/form", "widgets/form_field", "widgets/conversion"],
  },
  {
    name: "routing",
    title: "Routing",
    summary: "Routes, the location, and the rest of the page's state",
    manual: ["routing", "services"],
    headers: ["services/route", "widgets/router", "services/page", "services/url"],
  },
  {
    name: "tasks",
    title: "Tasks",
    summary: "Coroutines, failures and background work",
    manual: ["tasks"],
    headers: ["services/task", "services/async", "services/failure", "services/work"],
  },
  {
    name: "services",
    title: "Services",
    summary: "Timers, HTTP, storage, files and closing the window",
    manual: ["services"],
    headers: [
      "services/timers",
      "services/duration",
      "services/http",
      "services/storage",
      "services/",
    ],
  },
  {
    name: "text",
    title: "Text and JSON",
    summary: "Values to text, and back",
    manual: ["json"],
    headers: ["base/format", "base/parse_number", "services/json"],
  },
  {
    name: "javascript",
    title: "JavaScript",
    summary: "Calls to and from the page's scripts",
    manual: ["javascript"],
    headers: ["services/script", "widgets/guest"],
  },
  {
    name: "errors",
    title: "Errors and basics",
    summary: "Diagnostics, and the small types that the rest are built on",
    manual: ["errors"],
    headers: ["base/error", "base/"],
  },
  {
    name: "tester",
    title: "Tester",
    summary: "Driving an app from a C++ test",
    manual: ["tester"],
    headers: ["tester", "base/geometry", "render/"],
  },
  {
    name: "hosts",
    title: "Beneath an app",
    summary: "What passes between an app and its host. Only a host needs these",
    manual: ["architecture"],
    headers: [
      "view/protocol",
      "style/term",
      "services/port",
      "services/operations",
      "services/locale_operations",
      "screen/",
    ],
  },
];

/**
 * Which topic a header belongs to, and how early in it.
 * @param {string} header  such as "weft/view/box.hpp"
 */
export function placeOf(header) {
  const name = header.replace(/^weft\/|\.hpp$/g, "");
  for (const listed of [name, `${path.dirname(name)}/`]) {
    const topic = topics.find((each) => each.headers.includes(listed));
    if (topic) return { topic, rank: topic.headers.indexOf(listed) };
  }
  throw new Error(`${header} has public names, but no topic in tools/reference/topics.mjs`);
}
