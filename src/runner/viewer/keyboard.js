// Arrow keys move among the table's buttons. `/` goes to the search box, `n` to the next failure.

import { byId } from "./elements.js";

const stops = ".opener, .mark, .pager button";

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const { key, target, altKey, ctrlKey, metaKey } = event;
  if (altKey || ctrlKey || metaKey || target instanceof HTMLInputElement) return;

  const inTable = target instanceof HTMLButtonElement && target.matches(stops);
  if (key === "/") byId("search").focus();
  else if (key === "n") byId("next").click();
  else if (key.startsWith("Arrow") && inTable) neighbour(target, key)?.focus();
  else return;
  event.preventDefault();
}

/**
 * @param {HTMLButtonElement} button
 * @param {string} key
 */
function neighbour(button, key) {
  const grid = [...byId("cases").querySelectorAll("tr")]
    .map((row) => [...row.querySelectorAll("button")].filter((each) => each.matches(stops)))
    .filter((buttons) => buttons.length > 0);
  const y = grid.findIndex((buttons) => buttons.includes(button));
  const x = grid[y].indexOf(button);
  if (key === "ArrowLeft") return grid[y][x - 1];
  if (key === "ArrowRight") return grid[y][x + 1];
  const row = grid[key === "ArrowUp" ? y - 1 : y + 1];
  // By place and not by count, since a cell has a mark for each host.
  const { left } = button.getBoundingClientRect();
  /** @param {HTMLElement} other */
  const distance = (other) => Math.abs(other.getBoundingClientRect().left - left);
  return row?.reduce((nearest, other) => (distance(other) < distance(nearest) ? other : nearest));
}
