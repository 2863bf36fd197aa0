// A topic's names as Markdown.

import { anchorOf } from "./links.mjs";
import { qualified } from "./names.mjs";
import { wrapped } from "./signatures.mjs";

/** @import { Links } from "./links.mjs" */
/** @import { Declaration } from "./names.mjs" */

/** @typedef {Declaration[]} Group  those that share a comment */

/** More names than this are given as a pattern and a list, and are not listed again by heirs. */
const longestList = 8;

const ownName = (/** @type {Declaration} */ each) => each.path[each.path.length - 1];
const isType = (/** @type {Declaration} */ each) => each.kind === "class" || each.kind === "enum";
const code = (/** @type {string} */ text) => `\`${text}\``;
const fenced = (/** @type {string} */ text) => `\`\`\`cpp\n${text}\n\`\`\``;
const distinct = (/** @type {string[]} */ texts) => [...new Set(texts)];

/**
 * @param {string[]} headings
 * @param {string[][]} rows
 */
export function table(headings, rows) {
  const line = (/** @type {string[]} */ cells) =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

/**
 * Groups by comment, then gathers the groups that have a name in common, as overloads do.
 * @param {Declaration[]} declarations
 */
function entriesOf(declarations) {
  /** @type {Group[][]} */
  const entries = [];
  const byComment = Map.groupBy(declarations, (each) => (!isType(each) && each.comment) || each);
  for (const group of byComment.values()) {
    const names = new Set(group.map(qualified));
    const entry = entries.find((groups) => groups.flat().some((it) => names.has(qualified(it))));
    if (entry) entry.push(group);
    else entries.push([group]);
  }
  return entries;
}

/**
 * Without its template's head, and a chained setter as it is called: `.gap(Length length)`.
 * @param {Declaration} member
 */
function brief({ signature }) {
  return signature.replace(/.*\n/, "").replace(/^.*? (\w+)\(this \w+ self(, )?/, ".$1(");
}

/** @param {Group} group */
function isFamily(group) {
  return distinct(group.map(ownName)).length > longestList;
}

export class TopicPage {
  #links;
  /** @type {Set<string>} */
  #anchors = new Set();

  /** @param {Links} links */
  constructor(links) {
    this.#links = links;
  }

  /**
   * @param {Declaration[]} declarations  at namespace scope
   * @returns {string[]} blocks of Markdown
   */
  blocks(declarations) {
    const blocks = [];
    /** @type {Group[]} A namespace's constants, which go in one table beneath its heading. */
    let constants = [];
    const endTable = () => {
      blocks.push(...this.#table("Constant", constants));
      constants = [];
    };
    let isUnderNamespace = false;
    for (const entry of entriesOf(declarations)) {
      const [[first]] = entry;
      if (isUnderNamespace && first.kind === "variable") {
        constants.push(...entry);
        continue;
      }
      endTable();
      isUnderNamespace = first.kind === "namespace";
      blocks.push(...this.#entry(entry, "##"));
    }
    endTable();
    return blocks;
  }

  /**
   * @param {Group[]} groups
   * @param {string} level
   * @returns {string[]}
   */
  #entry(groups, level) {
    const all = groups.flat();
    const [first] = all;
    if (isFamily(all)) return this.#family(all, level);
    const title = distinct(all.map(qualified)).map(code).join(", ");
    const signatures = (/** @type {Group} */ group) =>
      fenced(distinct(group.map((each) => wrapped(each.signature))).join("\n"));
    return [
      `${level} ${this.#anchor(all)}${title}`,
      ...groups.flatMap((group, index) => [
        ...(first.kind === "namespace" && index > 0 ? [] : [signatures(group)]),
        ...this.#description(group[0]),
      ]),
      ...(isType(first) ? this.#members(first) : []),
      ...(level === "##" && first.kind !== "namespace" ? [source(first)] : []),
    ];
  }

  /**
   * Functions that differ only in name.
   * @param {Group} family
   * @param {string} level
   */
  #family(family, level) {
    const [first, last] = [family[0], family[family.length - 1]];
    const patterns = family.map((each) => each.signature.replace(`${ownName(each)}(`, "NAME("));
    return [
      `${level} ${code(qualified(first))} to ${code(qualified(last))}`,
      fenced(distinct(patterns).join("\n")),
      ...this.#description(first),
      this.#nameList(family),
      source(first),
    ];
  }

  /** @param {Declaration} type */
  #members(type) {
    const nested = type.members.filter(isType);
    const bare = type.members.filter((each) => each.kind === "enumerator" && !each.comment);
    const others = type.members.filter((each) => !nested.includes(each) && !bare.includes(each));
    const bases = this.#basesOf(type).map((base) => this.#base(base));
    return [
      ...this.#table(type.kind === "enum" ? "Value" : "Member", entriesOf(others).flat()),
      bare.length > 0 && `${others.length > 0 ? "Also" : "Values"}: ${this.#nameList(bare)}.`,
      bases.length > 0 && `It has the members of ${new Intl.ListFormat("en-GB").format(bases)}.`,
      ...nested.flatMap((each) => this.#entry([[each]], "###")),
    ].filter((block) => block !== false);
  }

  /** @param {Declaration} base */
  #base(base) {
    const members = base.members.filter((each) => each.kind !== "constructor");
    const names = distinct(members.map((each) => this.#links.to(each, ownName(each))));
    return this.#links.to(base) + (names.length > longestList ? "" : ` (${names.join(", ")})`);
  }

  /**
   * @param {Declaration} type
   * @returns {Declaration[]}
   */
  #basesOf(type) {
    const bases = type.bases.flatMap((name) => this.#links.find(name, type.path) ?? []);
    return bases.flatMap((base) => [base, ...this.#basesOf(base)]);
  }

  /**
   * @param {string} heading
   * @param {Group[]} groups
   */
  #table(heading, groups) {
    const rows = groups.map((group) => {
      const shown = group.map((each) => (each.kind === "enumerator" ? ownName(each) : brief(each)));
      const { paragraphs = [], examples = [] } = group[0].comment ?? {};
      return [
        this.#anchor(group) + distinct(shown).map(code).join("<br>"),
        [
          ...paragraphs.map((words) => this.#links.prose(words, group[0])),
          ...examples.flatMap((example) => example.code.split("\n").map(code)),
        ].join("<br>"),
      ];
    });
    return rows.length > 0 ? [table([heading, "Meaning"], rows)] : [];
  }

  /** @param {Declaration} subject */
  #description(subject) {
    const { paragraphs = [], examples = [] } = subject.comment ?? {};
    return [
      ...paragraphs.map((words) => this.#links.prose(words, subject)),
      ...examples.map((example) => fenced(example.code)),
    ];
  }

  /** @param {Declaration[]} declarations */
  #nameList(declarations) {
    return declarations.map((each) => this.#anchor([each]) + code(ownName(each))).join(", ");
  }

  /**
   * Overloads have one anchor, at the first of them.
   * @param {Declaration[]} declarations
   */
  #anchor(declarations) {
    const fresh = distinct(declarations.map(anchorOf)).filter((id) => !this.#anchors.has(id));
    for (const id of fresh) this.#anchors.add(id);
    return fresh.map((id) => `<a id="${id}"></a>`).join("");
  }
}

/** @param {Declaration} declaration */
function source({ header, line }) {
  return `In [${header.name}](../include/${header.name}#L${line}).`;
}
