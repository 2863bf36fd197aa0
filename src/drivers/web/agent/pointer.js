// Where the driver's mouse must go to reach an element.

import { comeToRest } from "./app.js";
import { wrongElement } from "./refusal.js";

/** @typedef {import("./reading.js").AnyElement} AnyElement */
/** @typedef {[x: number, y: number]} Point */

const BOUNDARY_EVENTS = ["pointer", "mouse"].flatMap((device) =>
  ["over", "enter", "move", "out", "leave"].map((type) => device + type),
);

/** How far into a field's right edge its own buttons reach. */
const FIELD_BUTTONS = 36;

/** @param {Point} point */
const hitAt = ([x, y]) => document.elementFromPoint(x, y);

/**
 * Points across the part of an element that is in view, the middle first.
 * @param {Element} element
 * @returns {Generator<Point>}
 */
function* pointsAcross(element) {
  /** @type {(from: number, to: number) => number[]} */
  const stops = (from, to) => [
    ...[0.5, 0.25, 0.75].map((share) => from + (to - from) * share),
    ...[from + 3, to - 3, from + 0.5, to - 1],
  ];
  for (const box of element.getClientRects()) {
    const [left, right] = [Math.max(box.left, 0), Math.min(box.right, innerWidth)];
    const [top, bottom] = [Math.max(box.top, 0), Math.min(box.bottom, innerHeight)];
    // As headless, a click in a field puts the caret after its text.
    if (element.matches("input:read-write, textarea") && right - left > 2 * FIELD_BUTTONS) {
      yield [right - FIELD_BUTTONS, element.matches("input") ? (top + bottom) / 2 : bottom - 4];
    }
    for (const y of stops(top, bottom)) for (const x of stops(left, right)) yield [x, y];
  }
}

/**
 * A point on the element itself if there is one, so that a row is not taken for a button in it.
 * @param {AnyElement} element
 */
function reachablePoint(element) {
  const standIns = [element, ...(element.labels ?? [])];
  return (
    pointsAcross(element).find((point) => hitAt(point) === element) ??
    pointsAcross(element).find((point) => standIns.some((each) => each.contains(hitAt(point))))
  );
}

/** @type {(element: Element, place?: ScrollLogicalPosition) => void} */
export const reveal = (element, place = "nearest") =>
  element.scrollIntoView({ block: place, inline: place, behavior: "instant" });

/** @param {AnyElement} element */
async function pointIn(element) {
  if (getComputedStyle(element).pointerEvents === "none") {
    throw wrongElement(element, "lets the pointer pass through: its pointer_events is none");
  }
  let point = reachablePoint(element);
  if (point) return point;
  // A sticky bar may cover the nearest place.
  for (const place of /** @type {const} */ (["nearest", "center"])) {
    reveal(element, place);
    await comeToRest(); // The app may move things as it hears of the scroll.
    point = reachablePoint(element);
    if (point) return point;
  }

  const { x, y, width, height } = element.getBoundingClientRect();
  const cover = width && height && hitAt([x + width / 2, y + height / 2]);
  throw wrongElement(
    element,
    cover ? `is covered by a <${cover.localName}>` : "has no area in view",
  );
}

/** @param {Event} event */
const swallow = (event) => event.stopImmediatePropagation();

/** @param {boolean} muted */
export function mutePointer(muted) {
  for (const type of BOUNDARY_EVENTS) {
    (muted ? addEventListener : removeEventListener)(type, swallow, { capture: true });
  }
}

/** @type {Record<string, (element: AnyElement) => unknown>} */
export const pointerQuestions = {
  pointIn,
  isHovered: (element) => element.matches(":hover"),
  isDraggable: (element) => !!element.closest('[draggable="true"]'),

  /** On the nearest thing around the element that has room beside it. */
  pointBeside(element) {
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const point = pointsAcross(outer).find((each) => hitAt(each) === outer);
      if (point) return point;
    }
    return [-1, -1];
  },
};

/** @type {Record<string, (element: AnyElement, ...details: any[]) => void>} */
export const pointerActions = {
  reveal,

  click(element) {
    // An SVG element has no such method.
    if (element.click) element.click();
    else element.dispatchEvent(new PointerEvent("click", { bubbles: true, cancelable: true }));
  },

  /** Not the browser's own wheel, since nothing tells when its scroll has ended. */
  scroll(element, deltaY) {
    const wheel = new WheelEvent("wheel", { deltaY, bubbles: true, cancelable: true });
    if (element.dispatchEvent(wheel)) element.scrollBy({ top: deltaY, behavior: "instant" });
  },
};
