// The script of the inspector's own site. It reads the page into the structs of model.hpp.

/** @typedef {{mounts: Set<import("./probe.js").Mounted>, times: number[], onTurn: () => void}} Subject */

/** With this, an app's modal dialog lets the focus in. See layers/stack.js. */
const FRONT = "data-weft-front";
const LONGEST_WORDS = 60;
const POINTER_EVENTS = "pointerdown pointerup mousedown mouseup pointermove click".split(" ");

/** @type {Subject} */
let subject;
/** @type {Promise<Required<import("../web/executor/weft.js").App>> | undefined} */
let loading;
/** @type {{host: HTMLElement, listening: AbortController, unmount: () => void} | undefined} */
let shown;
/** @type {{expanded: Set<number>, chosen: number | null, picking: boolean}} */
let wanted;
let frame = 0;

/** @type {WeakMap<Element, number>} */
const ids = new WeakMap();
let idCount = 0;
/** @param {Element} element */
const idOf = (element) => ids.get(element) ?? (ids.set(element, ++idCount), idCount);

/** @param {Element} parent */
const childrenOf = (parent) =>
  [...parent.children, ...(parent.shadowRoot?.children ?? [])].filter(
    (child) => !child.matches("script, noscript, style, template"),
  );

/** @param {Element} element */
const textsOf = (element) => [...element.childNodes].filter((child) => child instanceof Text);

/** @param {Element} element */
function summarize(element) {
  const words = element.ariaLabel ?? textsOf(element).reduce((all, { data }) => all + data, "");
  return {
    id: idOf(element),
    tag: element.localName,
    role: element.role ?? "",
    words: words.replace(/\s+/g, " ").trim().slice(0, LONGEST_WORDS).toWellFormed(),
    branch: childrenOf(element).length > 0,
  };
}

/**
 * What Weft's typed style gives it, in the state that it is in.
 * @param {Element} element
 */
function styleOf(element) {
  const { adoptedStyleSheets } = /** @type {Document} */ (element.getRootNode());
  const texts = adoptedStyleSheets
    .flatMap((sheet) => (sheet.disabled ? [] : [...sheet.cssRules]))
    .filter((rule) => rule instanceof CSSStyleRule)
    .filter((rule) => element.matches(rule.selectorText))
    .map((rule) => rule.style.cssText);
  const declarations = [...texts, element.getAttribute("style") ?? ""].join(";");
  const settings = declarations.matchAll(/([-\w]+): *([^;]+)/g);
  const latest = new Map(settings.map(([, name, value]) => [name, value]));
  // A token's colour is a long formula.
  const computed = getComputedStyle(element);
  return Array.from(latest, ([name, value]) => ({
    name,
    value: (/var\(|light-dark\(/.test(value) && computed.getPropertyValue(name)) || value,
  }));
}

/** @param {Element} element */
function bindingsOf(element) {
  const nodes = new Set(/** @type {Node[]} */ ([element, ...textsOf(element)]));
  let lines = "";
  for (const { wasm, handle, blocks } of subject.mounts) {
    blocks.forEach((block, id) =>
      block?.nodes.forEach((node, index) => {
        if (!nodes.has(node)) return;
        const address = wasm.bindings(handle, id, index);
        const bytes = new Uint8Array(wasm.memory.buffer, address);
        lines += new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      }),
    );
  }
  return lines;
}

/** @param {Element} element */
function detailsOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    element: summarize(element),
    box: element.getClientRects().length ? { x, y, width, height } : null,
    attributes: Array.from(element.attributes, ({ name, value }) => ({ name, value })),
    style: styleOf(element),
    bindings: bindingsOf(element),
  };
}

function read() {
  const families = [];
  let details = null;
  /** @type {Element[]} */
  const parents = [document.body];
  for (const parent of parents) {
    const children = childrenOf(parent);
    for (const child of children) {
      if (wanted.expanded.has(idOf(child))) parents.push(child);
      if (wanted.chosen === idOf(child)) details = detailsOf(child);
    }
    const id = parent === document.body ? 0 : idOf(parent);
    families.push({ parent: id, children: children.map(summarize) });
  }
  return { families, details, times: subject.times };
}

/** @type {(name: string, ...values: unknown[]) => Promise<unknown>} */
const tell = async (name, ...values) => {
  const app = await loading;
  return shown && app?.call(name, ...values);
};

function showSoon() {
  frame ||= requestAnimationFrame(() => {
    frame = 0;
    if (shown) tell("show", read());
  });
}

/** @param {EventTarget[]} path from an element upwards */
const reveal = (path) => tell("reveal", path.filter((each) => each instanceof Element).map(idOf));

/** @param {Event} event */
function pick(event) {
  const path = event.composedPath();
  const escape = event instanceof KeyboardEvent && event.key === "Escape";
  const pointing = event instanceof MouseEvent && !path.some((each) => each === shown?.host);
  if (!wanted.picking || !(escape || pointing)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (pointing) reveal(path);
  if (escape || event.type === "click") tell("stop picking");
}

/** @param {Subject} page */
export async function toggle(page) {
  subject = page;
  loading ??= import(new URL("weft.js", import.meta.url).href).then(({ load }) =>
    load(new URL("app.wasm", import.meta.url)),
  );
  const app = await loading;
  if (shown) return close();

  // Beside the body and in the top layer, it is clear of the app's layout and style.
  const host = document.documentElement.appendChild(document.createElement("weft-inspector"));
  host.popover = "manual";
  host.style.cssText = "all:initial;position:fixed;color-scheme:inherit";
  host.showPopover();
  host.toggleAttribute(FRONT, true);
  host.addEventListener("keydown", (event) => event.stopPropagation());

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  for (const type of [...POINTER_EVENTS, "keydown"]) addEventListener(type, pick, options);
  for (const type of ["scroll", "resize"]) addEventListener(type, showSoon, options);
  subject.onTurn = showSoon;
  wanted = { expanded: new Set(), chosen: null, picking: false };
  shown = { host, listening, ...app.mount(host.attachShadow({ mode: "open" })) };

  const [{ container }] = subject.mounts;
  const top = /** @type {Element} */ (container).firstElementChild;
  if (top) reveal([top, top, container]);
}

export function close() {
  shown?.listening.abort();
  shown?.unmount();
  shown?.host.remove();
  shown = undefined;
}

/** @type {(expanded: number[], chosen: number | null, picking: boolean) => void} */
export function follow(expanded, chosen, picking) {
  wanted = { expanded: new Set(expanded), chosen, picking };
  showSoon();
}
