// The keyed table with no framework, written for speed alone. Weft is measured against it.

// The same words as the example's, since their lengths affect the cost of layout.
const adjectives = `pretty large big small tall short long handsome plain quaint clean elegant easy
  angry crazy helpful mushy odd unsightly adorable important inexpensive cheap expensive fancy`.split(
  /\s+/,
);
const colours = "red yellow blue green pink brown purple brown white black orange".split(" ");
const nouns =
  "table chair house bbq desk car pony cookie sandwich burger pizza mouse keyboard".split(" ");

const tbody = /** @type {Element} */ (document.querySelector("tbody"));
const template = /** @type {HTMLTemplateElement} */ (document.querySelector("template"));

// Each row is filled in here and then copied, so that script never has to walk into a copy.
const model = /** @type {Element} */ (document.importNode(template.content, true).firstChild);
const modelId = /** @type {Text} */ (model.children[0].firstChild);
const modelLabel = /** @type {Text} */ (model.children[1].children[0].firstChild);

/** @type {{ element: Element, label: string, text: Text | null }[]} */
let rows = [];
/** @type {Element | null} */
let selected = null;
let nextId = 1;

/** @param {string[]} words */
const pick = (words) => words[(Math.random() * words.length) | 0];

/** @param {number} count */
function append(count) {
  for (let i = 0; i < count; i++) {
    const label = `${pick(adjectives)} ${pick(colours)} ${pick(nouns)}`;
    modelId.data = `${nextId++}`;
    modelLabel.data = label;
    const element = /** @type {Element} */ (model.cloneNode(true));
    rows.push({ element, label, text: null });
    tbody.appendChild(element);
  }
}

function clear() {
  tbody.textContent = "";
  rows = [];
  selected = null;
}

/** @param {number} count */
function replace(count) {
  clear();
  append(count);
}

function update() {
  for (let i = 0; i < rows.length; i += 10) {
    const row = rows[i];
    row.text ??= /** @type {Text} */ (row.element.firstChild?.nextSibling?.firstChild?.firstChild);
    row.text.data = row.label += " !!!";
  }
}

function swap() {
  if (rows.length < 999) return;
  const first = rows[1];
  const second = rows[998];
  const afterSecond = second.element.nextSibling;
  tbody.insertBefore(second.element, first.element);
  tbody.insertBefore(first.element, afterSecond);
  rows[1] = second;
  rows[998] = first;
}

/** @param {Element} element */
function select(element) {
  if (selected) selected.className = "";
  element.className = "danger";
  selected = element;
}

/** @param {Element} element */
function remove(element) {
  const index = rows.findIndex((row) => row.element === element);
  rows.splice(index, 1);
  element.remove();
}

const buttons = {
  run: () => replace(1000),
  runlots: () => replace(10_000),
  add: () => append(1000),
  update,
  clear,
  swaprows: swap,
};
for (const [id, action] of Object.entries(buttons)) {
  document.getElementById(id)?.addEventListener("click", action);
}

tbody.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const element = target.closest("tr");
  if (!element) return;
  if (target.localName === "a") select(element);
  else if (target.localName === "span") remove(element);
});
