// From DOM events to the module's listeners.

import { moving } from "./dom.js";
import * as P from "./protocol.js";

/**
 * An event as `weft_dispatch` takes it: its text, its code, and its numbers.
 * @typedef {[string, string, ...number[]]} Report
 */

/**
 * @param {Event} event
 * @returns {Report}
 */
function report(event) {
  // Each kind of event lacks most of these, and Wasm reads `undefined` as 0 or NaN.
  const e = /** @type {any} */ (event);
  const { target } = e;
  const pointer = event instanceof MouseEvent;
  const flags = [
    e.ctrlKey,
    e.shiftKey,
    e.altKey,
    e.metaKey,
    e.repeat,
    e.isComposing,
    target.checked,
  ];
  /** @type {unknown} */
  const text = event instanceof CustomEvent ? event.detail : pointer ? "" : (e.key ?? target.value);
  // Reading a scroll offset forces a layout, so only a scroll event does.
  const scrolled = event.type.startsWith("scroll");
  // A wheel may count in pixels, lines or pages.
  const wheelUnit = [1, 40, 800][e.deltaMode];
  return [
    typeof text === "string" ? text : jsonOf(text),
    typeof e.code === "string" ? e.code : "",
    flags.reduce((bits, set, bit) => (set ? bits | (1 << bit) : bits), 0),
    e.button,
    e.buttons,
    e.pointerId,
    scrolled ? target.scrollLeft : (e.clientX ?? 0),
    scrolled ? target.scrollTop : (e.clientY ?? 0),
    e.deltaX * wheelUnit || 0,
    e.deltaY * wheelUnit || 0,
    target.type === "number" || target.type === "range" ? target.valueAsNumber : NaN,
  ];
}

/**
 * Empty if there is no JSON for it, as with a cycle: the event itself must still be heard.
 * @param {unknown} detail
 */
function jsonOf(detail) {
  try {
    return JSON.stringify(detail ?? undefined) ?? "";
  } catch {
    return "";
  }
}

/**
 * Attaches one listener, and returns the function that detaches it.
 * @param {Element} element
 * @param {import("./shape.js").Shape["listeners"][number]} listener
 * @param {(report: Report) => number | void} send returns the outcome, unless the event must wait
 * @returns {() => void}
 */
export function listen(element, { type, flags }, send) {
  if (type === P.RESIZE_EVENT) {
    const observer = new ResizeObserver(([{ borderBoxSize }]) => {
      const [{ inlineSize, blockSize }] = borderBoxSize;
      if (flags & P.ONCE) observer.disconnect();
      send(["", "", 0, 0, 0, 0, inlineSize, blockSize, 0, 0]);
    });
    observer.observe(element, { box: "border-box" });
    return () => observer.disconnect();
  }

  const options = { capture: !!(flags & P.CAPTURE), passive: !!(flags & P.PASSIVE) };
  const source = flags & P.ANYWHERE ? document : element;
  const stop = () => source.removeEventListener(type, handle, options);
  /** @param {Event} event */
  function handle(event) {
    if (moving && event instanceof FocusEvent) return;
    if (flags & P.SELF && event.target !== element) return;
    if (flags & P.ONCE) stop();
    if (flags & P.CAPTURE_POINTER && event.isTrusted && type === "pointerdown") {
      element.setPointerCapture(/** @type {PointerEvent} */ (event).pointerId);
    }
    const outcome = send(report(event)) ?? 0;
    if (flags & P.PREVENT_DEFAULT || outcome & P.DEFAULT_PREVENTED) event.preventDefault();
    if (flags & P.STOP_PROPAGATION || outcome & P.PROPAGATION_STOPPED) event.stopPropagation();
  }
  source.addEventListener(type, handle, options);
  return stop;
}

/**
 * Whether a listener must be in place before its event starts, since the browser looks for it to
 * decide how to scroll, or since no DOM event need come the element's way at all.
 * @param {{type: string, flags: number}} listener
 */
export const isUrgent = ({ type, flags }) =>
  flags & P.ANYWHERE || /^(wheel|touch)/.test(type) || type === P.RESIZE_EVENT;
