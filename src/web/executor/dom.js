// Ways round two surprises of the DOM.

/**
 * Reads an element's own property, which a form hides if it has a field of that name. Only plain
 * words such as "style" are read this way: they are the names that fields get.
 * @template {Element} E
 * @template {keyof E} K
 * @param {E} element
 * @param {K} name
 * @returns {E[K]}
 */
export const builtIn = (element, name) =>
  Reflect.get(Object.getPrototypeOf(element), name, element);

/**
 * @param {HTMLElement} element
 * @param {FocusOptions} [options]
 */
export const focus = (element, options) => builtIn(element, "focus").call(element, options);

/** Whether a move is under way. The changes of focus that it causes are not the user's. */
export let moving = false;

/**
 * @param {Node} scope a document or a shadow root
 * @returns {any}
 */
function focusedIn(scope) {
  const element = /** @type {Document} */ (scope).activeElement;
  return (element?.shadowRoot && focusedIn(element.shadowRoot)) ?? element;
}

/**
 * Where there is no `moveBefore`, moving an element drops its focus. This puts it back.
 * @param {Node} parent
 * @param {() => void} move
 */
export function keepingFocus(parent, move) {
  const scope = parent.getRootNode();
  const focused = focusedIn(scope);
  moving = true;
  try {
    move();
    if (focused && focused !== focusedIn(scope)) focus(focused, { preventScroll: true });
  } finally {
    moving = false;
  }
}
