// Chromium's accessibility tree as indented lines, for a failure's report.

import { elements, facts, foldSpace, isField, isHidden, roleOf, topNodes } from "./reading.js";

/** @typedef {import("./reading.js").AnyElement} AnyElement */

const LONGEST_QUOTE = 200;

/** @param {string} text */
const quote = (text) =>
  JSON.stringify(text.length > LONGEST_QUOTE ? text.slice(0, LONGEST_QUOTE) + "..." : text);

/** @param {AnyElement} element */
function describe(element) {
  const name = foldSpace(element.computedName);
  const { testid } = element.dataset;
  const checked = facts.checked(element);
  const notes = [
    testid !== undefined && `test-id ${quote(testid)}`,
    isField(element) && checked === null && element.value && `value ${quote(element.value)}`,
    checked && "checked",
    ...["expanded", "pressed", "selected", "invalid", "modal"].filter(
      (state) => element.getAttribute("aria-" + state) === "true",
    ),
    (element.ariaCurrent ?? "false") !== "false" && "current",
    facts.disabled(element) && "disabled",
    isHidden(element) && "hidden",
  ];
  const words = [roleOf(element) || `<${element.localName}>`, name && quote(name)];
  return [...words, ...notes.map((note) => note && `[${note}]`)].filter(Boolean).join(" ");
}

/** @param {AnyElement} element */
const isWorthALine = (element) =>
  !["", "generic", "none"].includes(roleOf(element)) ||
  element.matches("[data-testid], [tabindex], [aria-label], input, summary");

/**
 * @param {number | null} number of the element to mark, and to show the surroundings of
 * @param {number} most lines
 */
export function outline(number, most) {
  const marked = number === null ? undefined : elements[number];
  /** @type {{node: Node, depth: number}[]} */
  const lines = [];

  /** @type {(nodes: Iterable<Node>, depth: number, name: string) => void} */
  function add(nodes, depth, name) {
    for (const node of nodes) {
      if (node instanceof Text) {
        const text = foldSpace(node.data);
        if (!name.includes(text)) lines.push({ node, depth });
      } else if (node instanceof Element) {
        const element = /** @type {AnyElement} */ (node);
        if (isHidden(element) && !element.contains(marked ?? null)) continue;
        const listed = element === marked || isWorthALine(element);
        if (listed) lines.push({ node, depth });
        add(node.childNodes, depth + +listed, listed ? foldSpace(element.computedName) : name);
      }
    }
  }
  add(topNodes(), 0, "");

  const at = lines.findIndex(({ node }) => node === marked);
  const first = Math.max(Math.min(at - Math.floor(most / 2), lines.length - most), 0);
  const shown = lines.slice(first, first + most);
  const margin = shown.reduce((least, { depth }) => Math.min(least, depth), Infinity);
  /** @param {number} size */
  const gap = (size) => (size > 0 ? `... ${size} more\n` : "");
  const texts = shown.map(({ node, depth }) => {
    const text =
      node instanceof Text
        ? "text " + quote(foldSpace(node.data))
        : describe(/** @type {AnyElement} */ (node));
    return "  ".repeat(depth - margin) + text + (node === marked ? "  <--\n" : "\n");
  });
  return gap(first) + texts.join("") + gap(lines.length - first - shown.length);
}
