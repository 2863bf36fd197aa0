// Which comment describes which name.

/** @import { Comment } from "./headers.mjs" */
/** @import { Declaration } from "./names.mjs" */

/** @type {Comment} */
const memberwise = { paragraphs: ["Compares every member."], examples: [] };

/**
 * Declarations with no blank line between them.
 * @param {Declaration[]} siblings
 */
function runsOf(siblings) {
  /** @type {Declaration[][]} */
  const runs = [];
  for (const [index, each] of siblings.entries()) {
    const earlier = siblings[index - 1];
    const apart = !earlier || each.header.lines.slice(earlier.line, each.line).includes("");
    if (apart) runs.push([]);
    runs[runs.length - 1].push(each);
  }
  return runs;
}

/**
 * Gives each declaration of one scope its `comment`, which is the first of:
 *
 * - its own;
 * - the one at the top of its run, if nothing further down that run has one above it;
 * - that of the overload before it.
 *
 * @param {Declaration[]} siblings
 */
export function describe(siblings) {
  for (const [first, ...rest] of runsOf(siblings)) {
    const isShared = rest.every((each) => !each.above || each.above === first.above);
    for (const each of [first, ...rest]) {
      each.comment = each.after ?? each.above ?? (isShared ? first.above : undefined);
    }
  }
  for (const [index, each] of siblings.entries()) {
    if (/operator==.* = default$/.test(each.signature)) each.comment ??= memberwise;
    if (each.kind !== "function") continue;
    const name = each.path.at(-1);
    each.comment ??= siblings.slice(0, index).findLast((s) => s.path.at(-1) === name)?.comment;
  }
}

/**
 * Those that nothing describes. An example alone does not. An enum's comment serves its
 * enumerators, and a namespace needs one in only one of its headers.
 * @param {Declaration[]} declarations
 */
export function undescribed(declarations) {
  const hasWords = (/** @type {Declaration} */ each) => Boolean(each.comment?.paragraphs.length);
  const namespaces = declarations.filter((each) => each.kind === "namespace" && hasWords(each));
  const described = new Set(namespaces.map((each) => each.signature));
  return declarations.filter(
    (each) => !hasWords(each) && each.kind !== "enumerator" && !described.has(each.signature),
  );
}
