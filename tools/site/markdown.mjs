// Markdown to HTML, with the anchors that GitHub gives to headings.

import Slugger from "github-slugger";
import MarkdownIt from "markdown-it";
import { codeBlock } from "./highlight.mjs";
import { html, Markup } from "./html.mjs";

/** @typedef {import("markdown-it/lib/token.mjs").default} Token */
/** @typedef {(tokens: Token[], at: number) => string} Rule */

/**
 * @typedef {object} Heading
 * @property {number} level
 * @property {string} text
 * @property {string} id
 */

/**
 * @typedef {object} Link
 * @property {string} written The URL in the source.
 * @property {string} url The URL in the site.
 * @property {number} line
 * @property {string} text
 * @property {Heading | undefined} heading The nearest above it.
 * @property {boolean} leadsRow Whether it starts a table's row or a list's item.
 */

/**
 * @typedef {object} Document
 * @property {Markup} body
 * @property {Heading[]} headings
 * @property {Link[]} links
 * @property {{ text: string, id: string }[]} terms The code in tables' first columns, which names
 *   things, each with its heading's anchor.
 */

const markdown = new MarkdownIt({ html: true });
const { rules } = markdown.renderer;

/** @type {Rule} */
rules.fence = rules.code_block = (tokens, at) => {
  const { content, info } = tokens[at];
  return html`<div class="code">${codeBlock(content, info.trim().split(" ")[0])}</div>`.source;
};
rules.table_open = () => '<div class="table"><table>';
rules.table_close = () => "</table></div>";
/** @type {Rule} */
rules.heading_close = (tokens, at) => {
  const id = tokens[at - 2].attrGet("id");
  const anchor = html`<a class="anchor" href="#${id ?? ""}" aria-label="Link to this section"></a>`;
  return `${anchor.source}</${tokens[at].tag}>\n`;
};

/** @param {Token[]} tokens */
const textOf = (tokens) =>
  tokens
    .filter(({ type }) => type === "text" || type === "code_inline")
    .map(({ content }) => content)
    .join("");

/**
 * @param {Token[]} blocks
 * @param {number} at An inline token's index.
 */
const startsRow = (blocks, at) => /^(tr|list_item)_open$/.test(blocks[at - 2]?.type);

/** A style attribute would need a looser content security policy. @param {Token} cell */
function alignByClass(cell) {
  const side = cell.attrGet("style")?.replace("text-align:", "");
  if (side) cell.attrs = [["class", `align-${side}`]];
}

/**
 * @param {string} source
 * @param {object} site
 * @param {(written: string) => string} site.urlFor Gives a link's URL in the site.
 * @param {(written: string) => { width: number, height: number } | undefined} site.sizeOf
 * @returns {Document}
 */
export function renderMarkdown(source, { urlFor, sizeOf }) {
  const lines = source.split("\n");
  const blocks = markdown.parse(source, {});
  const slugger = new Slugger();
  /** @type {Omit<Document, "body">} */
  const found = { headings: [], links: [], terms: [] };
  // Only blocks know their lines, so a link's is found by looking on from the last known one.
  let line = 0;

  /** @param {string} written */
  function follow(written, text = "", leadsRow = false) {
    // The parser has percent-encoded it, though its author may not have.
    const spellings = [written, markdown.normalizeLinkText(written)];
    const spelling = () => spellings.find((each) => lines[line]?.includes(each));
    const start = line;
    while (lines[line]?.trim() && !spelling()) line++;
    if (!spelling()) line = start;
    const url = urlFor(written);
    const heading = found.headings.at(-1);
    found.links.push({
      written: spelling() ?? written,
      url,
      line: line + 1,
      text,
      heading,
      leadsRow,
    });
    return url;
  }

  /** @param {Token} token */
  function followRawHtml(token) {
    token.content = token.content.replace(
      /(?<=\s(?:href|src)=(["'])).*?(?=\1)/g,
      (written) => html`${follow(markdown.utils.unescapeAll(written))}`.source,
    );
  }

  /** @param {Token[]} tokens @param {boolean} leadsRow */
  function visitInline(tokens, leadsRow) {
    for (const [at, token] of tokens.entries()) {
      if (token.type === "softbreak" || token.type === "hardbreak") line++;
      if (token.type === "html_inline") followRawHtml(token);
      if (token.type === "link_open") {
        const end = tokens.findIndex(({ type }, index) => index > at && type === "link_close");
        const text = textOf(tokens.slice(at, end));
        token.attrSet("href", follow(token.attrGet("href") ?? "", text, leadsRow && at === 0));
      }
      if (token.type === "image") {
        const written = token.attrGet("src") ?? "";
        token.attrSet("src", follow(written));
        for (const [side, size] of Object.entries(sizeOf(written) ?? {})) {
          token.attrSet(side, String(size));
        }
      }
    }
  }

  /** @param {Token[]} cell */
  function addTerms(cell) {
    const id = found.headings.at(-1)?.id ?? "";
    for (const { type, content } of cell) {
      if (type === "code_inline") found.terms.push({ text: content, id });
    }
  }

  for (const [at, block] of blocks.entries()) {
    line = block.map?.[0] ?? line;
    if (block.type === "heading_open") {
      const text = textOf(blocks[at + 1].children ?? []);
      const id = slugger.slug(text);
      block.attrSet("id", id);
      found.headings.push({ level: Number(block.tag[1]), text, id });
    }
    if (block.type === "th_open" || block.type === "td_open") alignByClass(block);
    if (block.type === "tr_open") addTerms(blocks[at + 2].children ?? []);
    if (block.type === "html_block") followRawHtml(block);
    if (block.type === "inline") visitInline(block.children ?? [], startsRow(blocks, at));
  }
  return { ...found, body: new Markup(markdown.renderer.render(blocks, markdown.options, {})) };
}
