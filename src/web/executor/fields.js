// Controlled fields, as include/weft/view/host.hpp describes them.

import { builtIn, moving } from "./dom.js";
import { RESET_EVENT } from "./protocol.js";

/** @typedef {HTMLInputElement} Field or a textarea or select, which lack only `checked` */
/** @typedef {{value?: string, checked?: boolean, held?: boolean}} Model */

/**
 * Selects between two offsets in a field's UTF-8, if it is of a type that has a selection.
 * @param {Field} field
 * @param {number} anchor
 * @param {number} caret
 */
export function select(field, anchor, caret) {
  if (typeof field.selectionStart !== "number") return;
  const { value } = field;
  const [from, to] = [anchor, caret].map(
    (bytes) =>
      new TextEncoder().encodeInto(value, new Uint8Array(Math.min(bytes, 3 * value.length))).read,
  );
  if (from > to) field.setSelectionRange(to, from, "backward");
  else field.setSelectionRange(from, to);
}

/**
 * @param {(type: string, handler: (event: any) => void, tops?: Iterable<Node>) => void} capture
 *   listens on the mount, or else on `tops`
 * @param {Iterable<Node>} roots the trees that the mount is in
 */
export function createFields(capture, roots) {
  /** @type {WeakMap<EventTarget, Model>} */
  const models = new WeakMap();
  /** @type {Field | undefined} */
  let composing;
  let live = true;

  /** @param {Field} field */
  function show(field) {
    const model = models.get(field);
    if (!model || !live) return;
    const { value, checked } = model;
    if (checked !== undefined) field.checked = checked;
    if (value === undefined) return;
    const shown = field.value;
    const same = field.type === "number" && value && shown ? +value === +shown : value === shown;
    model.held = !same && field === composing;
    // A file field takes only the empty value.
    if (!same && !model.held && (field.type !== "file" || !value)) field.value = value;
  }

  /**
   * Shows a field, and if it is a radio button its group, once the event's handlers and its default
   * action are over.
   * @param {Field} field
   */
  const showLater = (field) =>
    setTimeout(() => {
      show(field);
      if (field.type !== "radio") return;
      const root = /** @type {Element} */ (field.getRootNode());
      const group = root.querySelectorAll(`input[type=radio][name="${CSS.escape(field.name)}"]`);
      /** @type {NodeListOf<Field>} */ (group).forEach(show);
    });

  function endComposition() {
    const field = composing;
    composing = undefined;
    if (field && models.get(field)?.held) show(field);
  }

  capture("compositionstart", ({ target }) => (composing = target));
  capture("compositionend", endComposition);
  // A field that is taken out of the page, even to move it, loses its composition with no event.
  capture("focusin", endComposition);
  // Such a move may also send `change`, though the edit goes on.
  capture("change", ({ target }) => moving || showLater(target));
  // The browser undoes a prevented click, and with it whatever the handler wrote.
  capture("click", ({ target }) => models.get(target)?.checked !== undefined && showLater(target));
  // The form may be the page's own, around the mount.
  capture("reset", (event) => setTimeout(afterReset, 0, event.target, event), roots);

  /**
   * @param {HTMLFormElement} form
   * @param {Event} event
   */
  function afterReset(form, event) {
    if (event.defaultPrevented) return;
    const controls = /** @type {Field[]} */ ([...(builtIn(form, "elements") ?? [])]);
    const fields = controls.filter((field) => models.has(field));
    for (const field of fields) field.dispatchEvent(new Event(RESET_EVENT));
    fields.forEach(show);
  }

  // A select's options and a range's limits decide whether it can show its model.
  const observer = new MutationObserver((records) => {
    const changed = records.map(({ target }) =>
      (target instanceof Element ? target : target.parentElement)?.closest("select,input"),
    );
    new Set(/** @type {Field[]} */ (changed)).forEach(show);
  });

  return {
    /**
     * @param {Field} field
     * @param {Model} change
     */
    write(field, change) {
      if (!models.has(field) && /^(select|range)/.test(field.type)) {
        observer.observe(field, {
          subtree: true,
          childList: true,
          characterData: true,
          attributeFilter: ["value", "min", "max", "step"],
        });
      }
      models.set(field, { ...models.get(field), ...change });
      show(field);
    },

    stop() {
      live = false;
      observer.disconnect();
    },
  };
}
