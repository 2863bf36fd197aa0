// The steps on fields and forms. include/weft/document/user.hpp describes each.

import { forgetOutcomes } from "./app.js";
import { reveal } from "./pointer.js";
import { facts, isField } from "./reading.js";
import { Refusal, wrongElement } from "./refusal.js";

/** @typedef {import("./reading.js").AnyElement} AnyElement */

const TYPED_INTO = /^(text|textarea|number|email|password|search|tel|url)$/;
const WITHOUT_VALUE = /^(button|checkbox|file|image|radio|reset|submit)$/;

/**
 * The field that an input method is taken to be working in. Chromium cannot start a composition
 * that has no text yet, so its events are made here.
 * @type {Element | undefined}
 */
let composingField;

/** @param {AnyElement} element */
const isTextField = (element) => isField(element) && TYPED_INTO.test(element.type);

/** @param {AnyElement} field */
function requireEditable(field) {
  if (!isField(field) || WITHOUT_VALUE.test(field.type)) {
    throw wrongElement(field, "is not a field that takes a value");
  }
  if (field.hasAttribute("readonly")) throw wrongElement(field, "is read-only");
}

/** @param {AnyElement} field */
function requireTextField(field) {
  if (!isTextField(field)) throw wrongElement(field, "is not a text field");
}

/** @param {AnyElement} element */
function offerFocus(element) {
  // A plain label would hand it on to its control.
  if (element.matches("label:not([tabindex])")) return;
  // As on the desktop, the page scrolls as little as will show it.
  element.focus({ preventScroll: true });
  if (element === document.activeElement) reveal(element);
}

/** @param {Element} field */
function reportNewValue(field) {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** @param {"start" | "update" | "end"} stage */
function tellComposition(stage) {
  const field = composingField;
  if (stage === "end") composingField = undefined;
  field?.dispatchEvent(new CompositionEvent("composition" + stage, { bubbles: true }));
}

export const isComposing = () => composingField === document.activeElement;

export function watchComposition() {
  const options = { capture: true };
  addEventListener("blur", () => tellComposition("end"), options);
  addEventListener("beforeinput", () => tellComposition("update"), options);
  for (const type of ["keydown", "keyup", "beforeinput", "input"]) {
    addEventListener(
      type,
      (event) => isComposing() && Object.defineProperty(event, "isComposing", { value: true }),
      options,
    );
  }
}

/**
 * @param {Element} select
 * @param {string} wanted
 */
function selectOption(select, wanted) {
  if (!(select instanceof HTMLSelectElement)) throw wrongElement(select, "is not a <select>");
  const options = [...select.options].filter((option) => !option.matches(":disabled"));
  const option =
    options.find(({ value }) => value === wanted) ?? options.find(({ label }) => label === wanted);
  if (!option) {
    throw new Refusal(`no-such-option: no enabled option has the value or label "${wanted}"`);
  }
  select.value = option.value;
  reportNewValue(select);
}

/** @type {Record<string, (element: AnyElement) => unknown>} */
export const formQuestions = {
  /** Says whether real keys would now reach the element. */
  prepareKey(element) {
    offerFocus(element);
    forgetOutcomes();
    return element === document.activeElement;
  },

  /** Says whether the field is typed into. A date, a colour or a range is picked in one step. */
  prepareFill(field) {
    requireEditable(field);
    if (field.matches("select")) {
      throw wrongElement(field, "cannot be filled: select one of its options");
    }
    offerFocus(field);
    if (isTextField(field)) field.select();
    return isTextField(field);
  },
};

/** @type {Record<string, (element: AnyElement, ...details: any[]) => void>} */
export const formActions = {
  selectOption,

  change(field, value) {
    if (field.matches("select")) return selectOption(field, value);
    requireEditable(field);
    field.value = value;
    reportNewValue(field);
  },

  setChecked(element, wanted) {
    const checked = facts.checked(element);
    if (checked === null) throw wrongElement(element, "is not a checkbox or a radio button");
    if (checked === wanted) return;
    if (!wanted && element.matches("input[type=radio]")) {
      throw wrongElement(element, "is a radio button, which only checking another can uncheck");
    }
    element.click();
  },

  submit(element) {
    const form = element.matches("[form]") ? element.form : element.closest("form");
    if (!form) throw wrongElement(element, "is not a form, or in one");
    const submits = element.matches("button, input") && /^(submit|image)$/.test(element.type);
    // A field's name can hide any of a form's own members.
    HTMLFormElement.prototype.requestSubmit.call(form, submits ? element : null);
  },

  focus(element) {
    // A handler may pass focus on at once, so where it ends up says nothing.
    let taken = element === document.activeElement;
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["focus", "blur"]) {
      addEventListener(type, () => (taken = true), { capture: true, signal });
    }
    offerFocus(element);
    listening.abort();
    if (!taken) throw wrongElement(element, "cannot take focus");
  },

  blur: (element) => element.blur(),

  startComposition(field) {
    requireTextField(field);
    field.focus();
    if (composingField === field) return;
    composingField = field;
    tellComposition("start");
  },

  endComposition(field) {
    requireTextField(field);
    if (composingField === field) tellComposition("end");
  },

  keyDown(element, key, code, modifiers) {
    const [ctrlKey, shiftKey, altKey, metaKey] = [1, 2, 4, 8].map((bit) => !!(modifiers & bit));
    const held = { ctrlKey, shiftKey, altKey, metaKey };
    element.dispatchEvent(
      new KeyboardEvent("keydown", { key, code, ...held, bubbles: true, cancelable: true }),
    );
  },

  customEvent(element, type, detail) {
    element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, cancelable: true }));
  },
};
