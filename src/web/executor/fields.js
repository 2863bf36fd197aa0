// Controlled fields, as include/weft/view/host.hpp describes them.

import { RESET_EVENT } from "./protocol.js";

/** @typedef {HTMLInputElement} Field or a textarea or select, which lack only `checked` */
/** @typedef {{value?: string, checked?: boolean, held?: boolean}} Model */

/** @param {(type: string, handler: (event: Event) => void) => void} capture listens on the mount */
export function createFields(capture) {
  /** @type {WeakMap<EventTarget, Model>} */
  const models = new WeakMap();
  /** @type {EventTarget | undefined} */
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
   * Calls `action` once the event's handlers and its default action are over.
   * @param {string} type
   * @param {(target: any, event: Event) => void} action
   */
  const after = (type, action) =>
    capture(type, (event) => setTimeout(action, 0, event.target, event));

  capture("compositionstart", ({ target }) => (composing = target ?? undefined));
  capture("compositionend", (event) => {
    const field = /** @type {Field} */ (event.target);
    composing = undefined;
    if (models.get(field)?.held) show(field);
  });
  after("change", (field) => {
    show(field);
    if (field.type !== "radio") return;
    const name = CSS.escape(field.name);
    field.getRootNode().querySelectorAll(`input[name="${name}"]`).forEach(show);
  });
  // The browser undoes a prevented click, and with it whatever the handler wrote.
  capture("click", (event) => {
    const field = /** @type {Field} */ (event.target);
    if (models.get(field)?.checked !== undefined) setTimeout(show, 0, field);
  });
  after("reset", (form, event) => {
    if (event.defaultPrevented) return;
    const fields = [...(form.elements ?? [])];
    for (const field of fields) field.dispatchEvent(new Event(RESET_EVENT));
    fields.forEach(show);
  });

  return {
    /**
     * @param {Field} field
     * @param {Model} change
     */
    write(field, change) {
      if (!models.has(field) && field.localName === "select") {
        new MutationObserver(() => show(field)).observe(field, {
          subtree: true,
          childList: true,
          characterData: true,
          attributeFilter: ["value"],
        });
      }
      models.set(field, { ...models.get(field), ...change });
      show(field);
    },

    stop() {
      live = false;
    },
  };
}
