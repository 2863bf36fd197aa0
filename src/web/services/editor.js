// What `ui::code_editor` needs of a text area: its selection, and an insertion that can be undone.
//
// Enter or Tab is first sent as the event "weft-edit", whose x and y are the anchor and the caret in
// bytes. A handler that prevents it takes the key. If the field then has the attribute
// `data-weft-edit`, that text replaces the selection.

const escaping = {
  /** @param {string} text */
  createHTML: (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
};

/** A page that requires Trusted Types takes markup only from a policy. */
const policy =
  /** @type {any} */ (globalThis).trustedTypes?.createPolicy("weft-editor", escaping) ?? escaping;

/**
 * `execCommand` is deprecated, but nothing else adds to a field's own history.
 * @param {string} text
 */
function insert(text) {
  // Chromium lays the whole field out again for each line of plain text, but once for markup.
  const isLong = text.split("\n").length > 3;
  if (isLong && document.execCommand("insertHTML", false, policy.createHTML(text))) return;
  document.execCommand(text ? "insertText" : "delete", false, text);
}

/**
 * A browser scrolls to what is typed, but not to what a command inserts. Lines do not wrap.
 * @param {HTMLTextAreaElement} field
 */
function revealCaretLine(field) {
  const caret = field.selectionDirection === "backward" ? field.selectionStart : field.selectionEnd;
  const padding = 2 * parseFloat(getComputedStyle(field).paddingTop);
  const height = (field.scrollHeight - padding) / field.value.split("\n").length;
  const top = height * (field.value.slice(0, caret).split("\n").length - 1);
  const least = top + height + padding - field.clientHeight;
  field.scrollTop = Math.min(Math.max(field.scrollTop, least), top);
}

/** @param {KeyboardEvent} event */
function offerKey(event) {
  const [field] = event.composedPath();
  if (!(field instanceof HTMLTextAreaElement) || !/^(Enter|Tab)$/.test(event.key)) return;
  if (field.readOnly || event.isComposing) return;

  const ends = [field.selectionStart, field.selectionEnd];
  if (field.selectionDirection === "backward") ends.reverse();
  const [clientX, clientY] = ends.map(
    (end) => new TextEncoder().encode(field.value.slice(0, end)).length,
  );
  const { key, ctrlKey, shiftKey, altKey, metaKey } = event;
  const offer = new KeyboardEvent("weft-edit", {
    key,
    ctrlKey,
    shiftKey,
    altKey,
    metaKey,
    cancelable: true,
  });
  if (field.dispatchEvent(Object.assign(offer, { clientX, clientY }))) return;

  event.preventDefault();
  event.stopImmediatePropagation();
  const text = field.getAttribute("data-weft-edit");
  if (text === null) return;
  insert(text);
  revealCaretLine(field);
  if (key === "Enter") field.scrollLeft = 0;
}

/** @returns {import("../port/real.js").Service} */
export default function () {
  // One listener serves every editor in the page, and must also do so under a spec's fake port.
  addEventListener("keydown", offerKey, true);
  return { calls: { use() {} } };
}
