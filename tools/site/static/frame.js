// Runs before each example, and supplies what a static site on a shared origin lacks.

const folder = new URL(".", location.href);

// Other apps of this origin may well use a key such as "todos", so each example gets its own.
const prefix = `${folder.pathname}:`;
const { getItem, setItem, removeItem } = Storage.prototype;
/** @type {typeof getItem} */
Storage.prototype.getItem = function (key) {
  return getItem.call(this, prefix + key);
};
/** @type {typeof setItem} */
Storage.prototype.setItem = function (key, value) {
  setItem.call(this, prefix + key, value);
};
/** @type {typeof removeItem} */
Storage.prototype.removeItem = function (key) {
  removeItem.call(this, prefix + key);
};
addEventListener("storage", (event) => {
  if (event.key === null) return;
  if (!event.key.startsWith(prefix)) return event.stopImmediatePropagation();
  Object.defineProperty(event, "key", { value: event.key.slice(prefix.length) });
});

// Until the reader goes into its frame, an app must not take the focus, or scroll the page to it.
const { focus } = HTMLElement.prototype;
/** @type {typeof focus} */
HTMLElement.prototype.focus = function (options) {
  if (!frameElement || parent.document.activeElement === frameElement) focus.call(this, options);
};

// The example's backend.js answers what its server would.
const backend = document.querySelector("link#backend");
if (backend instanceof HTMLLinkElement) {
  const send = window.fetch;
  window.fetch = async (input, options) => {
    const request = new Request(input, options);
    if (!request.url.startsWith(`${folder}api/`)) return send(request);
    const { answer } = await import(backend.href);
    const response = await answer(request);
    request.signal.throwIfAborted();
    return response;
  };
}
