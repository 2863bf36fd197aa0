// Tells watched elements where they are.

export const WATCHED = "data-weft-watched";

/** How often the app may answer its bounds with a change, before the next frame goes on. */
const MOST_ROUNDS = 8;

/**
 * The executor reads these as it would a wheel's.
 * @param {Element} element
 * @param {string} type
 * @param {number[]} numbers
 */
function tell(element, type, ...[clientX, clientY, deltaX, deltaY]) {
  const details = { clientX, clientY, deltaX, deltaY, deltaMode: 0 };
  element.dispatchEvent(Object.assign(new Event(type), details));
}

/** @param {() => boolean} changed whether the page has, since it was last asked */
export function createBounds(changed) {
  /** @type {Set<Element>} */
  const watched = new Set();
  const sizes = new ResizeObserver(reportSoon);
  let frame = 0;

  function forgetLost() {
    for (const element of watched) {
      if (element.isConnected && element.hasAttribute(WATCHED)) continue;
      watched.delete(element);
      sizes.unobserve(element);
    }
  }

  function report() {
    for (let round = 0; round < MOST_ROUNDS; round++) {
      forgetLost();
      for (const element of watched) {
        if (!element.getClientRects().length) continue;
        const { clientWidth, clientHeight } = document.documentElement;
        const { x, y, width, height } = element.getBoundingClientRect();
        tell(element, "weft-window-size", clientWidth, clientHeight);
        tell(element, "weft-bounds", x, y, width, height);
      }
      if (!changed()) return;
    }
    reportSoon();
  }

  function reportSoon() {
    if (watched.size) frame ||= requestAnimationFrame(() => ((frame = 0), report()));
  }

  return {
    report,
    reportSoon,
    forgetLost,
    isEmpty: () => !watched.size,

    /** @param {Element} element */
    watch(element) {
      if (!watched.has(element)) sizes.observe(element);
      watched.add(element);
    },
  };
}
