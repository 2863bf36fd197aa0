// The facts that locators and checks are made from. spec::Page describes each.

/**
 * The computed ones are there because of a flag of Chromium's.
 * @typedef {HTMLInputElement & {computedRole: string, computedName: string,
 *   ariaLabelledByElements: Element[] | null}} AnyElement
 */

/**
 * In tree order, as of the last survey. The first stands for the root.
 * @type {AnyElement[]}
 */
export let elements = [];

/** The default page's container and the portal layers are the host's, so no locator finds them. */
export function topNodes() {
  const container = document.getElementById("app");
  const layers = document.querySelectorAll('body > div[style="display: contents;"]');
  return (container ? [container, ...layers] : [document.body]).flatMap((box) => [
    ...box.childNodes,
  ]);
}

/** Numbers the elements, and returns the number of each one's parent. */
export function survey() {
  const inside = topNodes()
    .filter((node) => node instanceof Element)
    .flatMap((top) => [top, ...top.querySelectorAll("*")]);
  elements = /** @type {AnyElement[]} */ ([document.body, ...inside]);
  /** @type {Map<Element | null, number>} */
  const numbers = new Map(elements.map((element, number) => [element, number]));
  return elements.map((element) => numbers.get(element.parentElement) ?? 0);
}

/** @param {string} text */
export const foldSpace = (text) => text.replace(/[ \t\n\f\r]+/g, " ").replace(/^ | $/g, "");

/**
 * @param {Element} element
 * @returns {boolean}
 */
function isRendered(element) {
  if (element.checkVisibility({ visibilityProperty: true })) return true;
  // These have no box of their own, and are there all the same.
  const { display, visibility } = getComputedStyle(element);
  const boxless = display === "contents" || element.matches("select :is(option, optgroup)");
  const shown = boxless && display !== "none" && visibility === "visible";
  return shown && !!element.parentElement && isRendered(element.parentElement);
}

/** @param {Element} element */
export const isHidden = (element) =>
  !!element.closest('[aria-hidden="true"], [inert]') || !isRendered(element);

/** @param {Element} element */
export const isField = (element) => element.matches("input, select, textarea");

/**
 * The accessibility tree has only the text that won. For a label that lost, or is one of several,
 * this stands in.
 * @param {HTMLLabelElement} label
 */
const textOfLabel = (label) => (isHidden(label) ? "" : (label.ariaLabel ?? label.innerText));

/** @param {AnyElement} element */
function labelsOf(element) {
  const referred = element.ariaLabelledByElements?.length;
  const own = foldSpace(element.ariaLabel ?? "");
  const labels = [...(element.labels ?? [])];
  const namedByLabel = !referred && !own && labels.length === 1 && textOfLabel(labels[0]);
  const texts = [
    referred ? element.computedName : "",
    own,
    ...(namedByLabel ? [element.computedName] : labels.map(textOfLabel)),
  ];
  return texts.map(foldSpace).filter(Boolean);
}

/** @type {Record<string, string>} */
const TABLE_ROLES = { table: "table", tr: "row", td: "cell" };

/**
 * Chromium guesses that some tables are only for layout, and that an anchor with a click listener is
 * a link. Both guesses can change under the same markup, so neither counts.
 * @param {AnyElement} element
 */
export function roleOf(element) {
  const { computedRole: role, localName } = element;
  if (role === "link" && element.matches("a:not([href], [role~=link])")) return "generic";
  return role === "image" ? "img" : role || (TABLE_ROLES[localName] ?? "");
}

/**
 * A shape has no CSS box, so as on the desktop it has that of its drawing.
 * @param {Element} element
 */
const boxOf = (element) => (element.closest("svg") ?? element).getBoundingClientRect();

/** @param {Element} element */
function isInView(element) {
  const clips = [boxOf(element), new DOMRect(0, 0, innerWidth, innerHeight)];
  let { position } = getComputedStyle(element);
  const layer = element.closest(":popover-open");
  for (let outer = element.parentElement; outer?.parentElement; outer = outer.parentElement) {
    if (layer && !layer.contains(outer)) break;
    const style = getComputedStyle(outer);
    // What is placed against a box further out is not clipped by those between.
    const passed = position === "fixed" || (position === "absolute" && style.position === "static");
    if (passed && style.transform === "none") continue;
    position = style.position;
    if (style.overflow === "visible") continue;
    const { x, y } = outer.getBoundingClientRect();
    const { clientLeft, clientTop, clientWidth, clientHeight } = outer;
    clips.push(new DOMRect(x + clientLeft, y + clientTop, clientWidth, clientHeight));
  }
  /** @param {"left" | "top" | "right" | "bottom"} edge */
  const all = (edge) => clips.map((clip) => clip[edge]);
  return (
    Math.max(...all("left")) < Math.min(...all("right")) &&
    Math.max(...all("top")) < Math.min(...all("bottom"))
  );
}

/** @type {Record<string, (element: AnyElement, detail?: string) => any>} */
export const facts = {
  role: roleOf,
  // Names are dear, so only those of one role are computed.
  name: (element, role) => (roleOf(element) === role ? foldSpace(element.computedName) : ""),
  labels: labelsOf,
  text: (element) => element.textContent,
  attribute: (element, name = "") => element.getAttribute(name),
  hidden: isHidden,
  inView: isInView,

  box(element) {
    const { x, y, width, height } = boxOf(element);
    return [x, y, width, height];
  },

  value: (element) =>
    isField(element) || element.matches("option") ? element.value : element.getAttribute("value"),

  checked(element) {
    if (element.matches("input[type=checkbox], input[type=radio]")) return element.checked;
    return element.ariaChecked === null ? null : element.ariaChecked === "true";
  },

  disabled: (element) =>
    element.matches(":disabled") ||
    !!element.closest("button, input, select, textarea")?.matches(":disabled") ||
    !!element.closest('[aria-disabled="true"]'),

  behindModal(element) {
    const front = "[data-weft-front]"; // See services/layer.js.
    if (document.querySelector(front)) return !element.closest(front);
    const modals = [...document.querySelectorAll('[aria-modal="true"], :modal')];
    return modals.findLast((modal) => !isHidden(modal))?.contains(element) === false;
  },
};

export const readings = {
  survey,

  /** @type {(kind: string, detail: string) => unknown[]} */
  column: (kind, detail) => elements.map((element) => facts[kind](element, detail)),

  /** @type {(number: number, kind: string) => unknown} */
  fact: (number, kind) => facts[kind](elements[number]),

  focused() {
    const number = elements.findIndex((element) => element === document.activeElement);
    return number > 0 ? number : null;
  },
};
