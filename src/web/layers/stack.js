// The layers in the order that they appeared, and what they do about the focus.

import { focus } from "../executor/dom.js";
import { stopsIn, wrapTab } from "./tabbing.js";

export const LAYER = "data-weft-layer";
/** While a layer traps the focus, it and all later ones have this. */
export const FRONT = "data-weft-front";

/** @typedef {HTMLElement | undefined} Place where the focus is, if anywhere */

/** @param {() => Place} focused */
export function createStack(focused) {
  /** @type {{element: HTMLElement, opener: Place}[]} */
  let layers = [];
  /** @type {HTMLElement[]} those that have been lifted since the last update */
  const lifted = [];
  /** @type {Place} */
  let trap;
  /** @type {Place} Where the focus last was, in front. */
  let inside;

  /** @type {(element: Element, mode: string) => boolean} */
  const hasMode = (element, mode) => element.getAttribute(LAYER) === mode;

  /** @returns {Place} where one that has ended would return the focus */
  function forgetLost() {
    /** @type {Place} */
    let wayBack;
    for (const layer of layers) {
      // One that was opened from another goes back to where that would have.
      if (layer.opener && !layer.opener.isConnected) layer.opener = wayBack;
      if (!layer.element.isConnected && !hasMode(layer.element, "leave")) wayBack ??= layer.opener;
    }
    layers = layers.filter(({ element }) => element.isConnected);
    return wayBack;
  }

  /** @type {(element: HTMLElement, opener: Place) => void} */
  function add(element, opener) {
    layers.push({ element, opener });
    if (!hasMode(element, "trap")) return;
    element.addEventListener("keydown", (event) => element === trap && wrapTab(event, element));
  }

  function arrange() {
    const first = layers.findLastIndex(
      ({ element }) => hasMode(element, "trap") && element.checkVisibility(),
    );
    trap = layers[first]?.element;
    layers.forEach(({ element }, index) => {
      element.toggleAttribute(FRONT, !!trap && index >= first);
      // Moving it may have closed it again.
      if (!element.matches(":popover-open")) element.showPopover();
    });
  }

  /** @param {Place} place */
  const canKeep = (place) =>
    !!place?.isConnected && !place.matches(":disabled") && (!trap || !!place.closest(`[${FRONT}]`));

  return {
    isEmpty: () => !layers.length,
    trap: () => trap,

    /**
     * Until this it is a plain fixed box, so the commit that makes it can focus what it holds.
     * @param {HTMLElement} element which this or another app may have lifted already
     */
    lift(element) {
      if (element.popover) return;
      element.popover = "manual";
      element.showPopover();
      lifted.push(element);
    },

    /** @param {Place} before where the focus was before the commit that made the newest */
    update(before) {
      const wayBack = forgetLost();
      const added = lifted.splice(0).filter((each) => each.isConnected);
      for (const element of added) add(element, before?.isConnected ? before : wayBack);
      arrange();

      const now = focused();
      if (now && (!trap || (canKeep(now) && now.checkVisibility()))) return void (inside = now);
      const wasLost = inside?.isConnected === false;
      if (!inside || !trap?.contains(inside)) inside = undefined;
      const entry = trap && added.includes(trap) ? stopsIn(trap)[0] : now && inside;
      const to = [wasLost ? wayBack : undefined, entry, trap].find(canKeep);
      if (to) focus(to, { preventScroll: true });
    },
  };
}
