// The search dialog. Its index is fetched when it first opens.

import { searchIn } from "./ranking.js";

const MOST_SHOWN = 40;
const root = new URL("..", import.meta.url);

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("search-dialog"));
const field = /** @type {HTMLInputElement} */ (dialog.querySelector("input"));
const list = /** @type {HTMLElement} */ (dialog.querySelector("[role=listbox]"));
const status = /** @type {HTMLElement} */ (dialog.querySelector("[role=status]"));

/** @type {Promise<ReturnType<typeof searchIn>> | undefined} */
let loading;
let selected = 0;

async function load() {
  /** @type {import("../search_index.mjs").SearchIndex} */
  const index = await (await fetch(new URL("search.json", root))).json();
  return searchIn(
    index.flatMap(([url, page, entries]) =>
      entries.map(([text, anchor]) => ({ text, page, url: anchor ? `${url}#${anchor}` : url })),
    ),
  );
}

/** @param {import("./ranking.js").Entry} entry @param {number} at */
function option({ text, page, url }, at) {
  const link = Object.assign(document.createElement("a"), {
    id: `search-result-${at}`,
    href: new URL(url, root).href,
    role: "option",
    tabIndex: -1,
  });
  link.append(
    Object.assign(document.createElement("span"), { textContent: text }),
    Object.assign(document.createElement("small"), { textContent: page }),
  );
  return link;
}

/** @param {number} wanted It wraps round. */
function select(wanted) {
  const options = [...list.children];
  selected = options.length && (wanted + options.length) % options.length;
  for (const [at, option] of options.entries()) option.ariaSelected = String(at === selected);
  field.setAttribute("aria-activedescendant", options[selected]?.id ?? "");
  options[selected]?.scrollIntoView({ block: "nearest" });
}

async function update() {
  const search = await (loading ??= load()).catch(() => (loading = undefined));
  const found = search?.(field.value) ?? [];
  list.replaceChildren(...found.slice(0, MOST_SHOWN).map(option));
  select(0);
  if (!search) status.textContent = "The index could not be loaded.";
  else if (!field.value.trim()) status.textContent = "↑ and ↓ choose, Enter opens, Esc closes";
  else if (found.length > MOST_SHOWN) status.textContent = `${MOST_SHOWN} of ${found.length} found`;
  else status.textContent = `${found.length || "Nothing"} found`;
}

function open() {
  dialog.showModal();
  field.select();
  update();
}

document.getElementById("open-search")?.addEventListener("click", open);
addEventListener("keydown", (event) => {
  if (dialog.open || event.key !== (event.ctrlKey || event.metaKey ? "k" : "/")) return;
  event.preventDefault();
  open();
});
field.addEventListener("input", update);
field.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "ArrowDown") select(selected + 1);
  else if (event.key === "ArrowUp") select(selected - 1);
  else if (event.key === "Enter") list.querySelectorAll("a")[selected]?.click();
  else return;
  event.preventDefault();
});
// A click on the backdrop has the dialog itself as its target.
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || /** @type {Element} */ (target).closest("a")) dialog.close();
});
