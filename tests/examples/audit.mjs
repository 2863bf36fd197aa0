// What keeps a page, as it now is, from someone with a screen reader, weak sight or no pointer.

import axe from "axe-core";

/** Runs in the page. Without `only`, it applies all of axe's default rules. */
async function violations(only) {
  const { violations } = await window.axe.run({ runOnly: only, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => [id, `${html.slice(0, 200)} ${failureSummary}`]),
  );
}

/** Runs in the page. It gives the controls that neither Tab nor a widget's own arrows can reach. */
function outOfReach() {
  const roles = (names) => names.replace(/\w+/g, "[role=$&]").replaceAll(" ", ",");
  const controls = `a[href], button, input, textarea, ${roles(
    "button checkbox combobox gridcell link menuitem option radio slider switch tab treeitem",
  )}`;
  const groups = roles("grid listbox menu menubar radiogroup tablist toolbar tree");
  const isStop = (element) => element.tabIndex >= 0 || element === document.activeElement;
  const isEntered = (group) =>
    group &&
    ([group, ...group.querySelectorAll("*")].some(isStop) ||
      document.activeElement.getAttribute("aria-controls") === group.id);
  // A button at the end of a field repeats what a key in that field does.
  const isBesideField = (control) =>
    control.parentElement.previousElementSibling?.querySelector("input[role]");
  return [...document.querySelectorAll(controls)]
    .filter(
      (control) =>
        control.checkVisibility() && !control.closest("[inert], :disabled, [aria-disabled=true]"),
    )
    .filter((it) => !isStop(it) && !isEntered(it.closest(groups)) && !isBesideField(it))
    .map((control) => control.outerHTML.slice(0, 200));
}

/** @returns {Promise<string[]>} a line for each fault */
export async function audit(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const [colorScheme, only] of [["light"], ["dark", ["color-contrast"]]]) {
    await page.emulateMedia({ colorScheme });
    for (const [rule, detail] of await page.evaluate(violations, only)) {
      faults.push(`${rule} (${colorScheme}): ${detail}`);
    }
  }
  return [...faults, ...(await page.evaluate(outOfReach)).map((html) => `out-of-reach: ${html}`)];
}
