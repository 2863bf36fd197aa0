// Shows problems over the page. All is built from nodes and a constructed style sheet, which any
// content security policy allows, in a shadow root that the page's styles do not reach.

import { STYLE } from "./style.js";

/**
 * @typedef {object} Problem
 * @property {string} title
 * @property {string} message
 * @property {string} [place]
 * @property {string} [detail]
 * @property {string} [log]
 * @property {import("./crash.js").Frame[]} [frames]
 */

/**
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

const host = document.createElement("weft-dev");
const dialog = document.createElement("dialog");
const badge = element("div", "status");
const sheet = new CSSStyleSheet();
sheet.replaceSync(STYLE);
Object.assign(host.attachShadow({ mode: "open" }), { adoptedStyleSheets: [sheet] }).append(
  dialog,
  badge,
);
badge.role = "status";
badge.popover = "manual";

/** The page has nothing of ours in it while there is nothing to show. */
function placeHost() {
  if (!dialog.hasChildNodes() && !badge.textContent) return host.remove();
  if (!host.isConnected) document.documentElement.append(host);
  if (dialog.hasChildNodes() && !dialog.open) dialog.showModal();
  // Whichever was shown last is on top.
  badge.togglePopover(false);
  badge.togglePopover(Boolean(badge.textContent));
}

dialog.onclose = () => {
  if (dialog.open) return;
  dialog.replaceChildren();
  placeHost();
};

/** @param {string} log */
function logView(log) {
  /** @param {string} line */
  const kindOf = (line) => /^\S.*?\b(error|warning)\b/i.exec(line)?.[1].toLowerCase() ?? "";
  const view = element("pre", "log");
  for (const line of log.trimEnd().split("\n"))
    view.append(element("span", kindOf(line), line), "\n");
  return element("details", "", element("summary", "", "All that the build said"), view);
}

/**
 * The app's own frames, with each run of a library's folded between them.
 * @param {import("./crash.js").Frame[]} frames
 */
function stackView(frames) {
  /** @type {(typeof frames)[]} */
  const runs = [];
  for (const frame of frames) {
    if (runs.at(-1)?.[0].isOwn === frame.isOwn) runs.at(-1)?.push(frame);
    else runs.push([frame]);
  }
  const views = runs.flatMap((run) => {
    const rows = run.map(({ name, place }) =>
      element("div", "frame", element("span", "name", name), element("span", "where", place)),
    );
    if (run[0].isOwn || runs.length === 1) return rows;
    const label = `${run.length} ${run.length === 1 ? "frame" : "frames"} in libraries`;
    return element("details", "", element("summary", "", label), ...rows);
  });
  return element("div", "stack", ...views);
}

/** @param {Problem} [problem] */
export function showProblem(problem) {
  dialog.close();
  dialog.replaceChildren();
  if (problem) {
    const { title, message, place, detail, log, frames } = problem;
    const close = element("button", "", "Close");
    close.onclick = () => dialog.close();
    dialog.ariaLabel = title;
    dialog.append(element("header", "", element("h1", "", title), close));
    if (place) dialog.append(element("p", "place", place));
    dialog.append(element("p", "message", message));
    if (detail) dialog.append(element("pre", "detail", detail));
    if (frames?.length) dialog.append(stackView(frames));
    if (log) dialog.append(logView(log));
  }
  placeHost();
}

/**
 * @param {string} text
 * @param {boolean} isAlone there is no app yet to keep clear of
 */
export function showStatus(text, isAlone) {
  if (text === badge.textContent) return;
  badge.textContent = text;
  badge.classList.toggle("alone", isAlone);
  placeHost();
}
