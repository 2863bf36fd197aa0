// Layers and bounds. include/weft/view/layer_protocol.hpp says what the app expects.
//
// The app calls before a commit that adds a layer or a watched element. From then until the last of
// those has gone, this follows the page.

import { createBounds, WATCHED } from "../layers/bounds.js";
import { createStack, FRONT, LAYER } from "../layers/stack.js";
import { followMounts } from "../port/mounts.js";

/** It undoes a popover's own style, and with no specificity yields to the app's. */
const RESET =
  `:where([${LAYER}]){display:block;inset:auto;width:auto;height:auto;margin:0;padding:0;` +
  `border:none;overflow:visible;color:inherit;background:none}` +
  `:where([${FRONT}]){pointer-events:auto}`;
const MODAL = "body{pointer-events:none}";

/**
 * A move of the focus within a shadow root stops there. `dismissible` listens on the document.
 * @param {Event} event
 */
function repeatToDocument(event) {
  const { target, relatedTarget, currentTarget } = /** @type {any} */ (event);
  if (currentTarget === document || relatedTarget?.getRootNode() !== currentTarget) return;
  target.dispatchEvent(new FocusEvent("focusin", { bubbles: true, composed: true }));
}

/**
 * @param {import("../port/connect.js").Context} context
 * @returns {import("../port/real.js").Service}
 */
export default function ({ app }) {
  const containers = followMounts(app);
  const [reset, modal] = [RESET, MODAL].map((text) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(text);
    return sheet;
  });
  /** @type {Set<Document | ShadowRoot>} those that are followed, the document first */
  const roots = new Set();
  let following = new AbortController();
  /** @type {{before: import("../layers/stack.js").Place} | undefined} until a commit is searched */
  let expected;

  function focused() {
    const place = Array.from(roots, (root) => root.activeElement).findLast(Boolean);
    return place && place !== document.body ? /** @type {HTMLElement} */ (place) : undefined;
  }

  const changes = new MutationObserver(() => (update(), bounds.reportSoon()));
  const stack = createStack(focused);
  const bounds = createBounds(() => changes.takeRecords().length > 0 && (update(), true));

  /** @param {string} mark */
  const search = (mark) =>
    /** @type {HTMLElement[]} */ (
      expected ? [...roots].flatMap((root) => [...root.querySelectorAll(`[${mark}]`)]) : []
    );

  const lift = () => search(LAYER).forEach(stack.lift);

  function update() {
    search(WATCHED).forEach(bounds.watch);
    bounds.forgetLost();
    lift();
    stack.update(expected?.before);
    modal.disabled = !stack.trap();
    if (!expected && stack.isEmpty() && bounds.isEmpty()) rest();
  }

  /** @param {Event} event a press beside a trap, which lands on the root, must not take the focus */
  function keepFocus(event) {
    if (stack.trap() && event.target === document.documentElement) event.preventDefault();
  }

  /** @param {Document | ShadowRoot} root */
  function follow(root) {
    if (roots.has(root)) return;
    roots.add(root);
    modal.disabled = !stack.trap();
    root.adoptedStyleSheets.push(reset, modal);
    changes.observe(root, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    const options = { capture: true, signal: following.signal };
    for (const type of ["scroll", "load", "transitionend", "animationend"]) {
      root.addEventListener(type, bounds.reportSoon, options);
    }
    addEventListener("resize", bounds.reportSoon, options);
    // In a transformed box, the browser would next scroll to where a new layer is not to stay.
    root.addEventListener("focusout", lift, options);
    root.addEventListener("focusin", update, options);
    root.addEventListener("focusin", repeatToDocument, { signal: following.signal });
    root.addEventListener("mousedown", keepFocus, options);
  }

  function rest() {
    following.abort();
    following = new AbortController();
    changes.disconnect();
    for (const root of roots) {
      const others = root.adoptedStyleSheets.filter((each) => each !== reset && each !== modal);
      root.adoptedStyleSheets = others;
    }
    roots.clear();
  }

  function expect() {
    if (expected) return;
    follow(document);
    for (const box of containers()) {
      const root = box.getRootNode();
      if (root instanceof ShadowRoot) follow(root);
    }
    expected = { before: focused() };
    queueMicrotask(() => {
      update();
      expected = undefined;
      bounds.report();
      update();
    });
  }

  return { calls: { expect } };
}
