// Every public name: all that an app can reach in namespace `weft`, outside `detail`.

import path from "node:path";
import { describe } from "./descriptions.mjs";
import { Header } from "./headers.mjs";
import { signature, variableSignature } from "./signatures.mjs";
import { endOf, weftNamespaces } from "./syntax_tree.mjs";

/** @import { Comment } from "./headers.mjs" */
/** @import { Node } from "./syntax_tree.mjs" */

/**
 * @typedef {"namespace" | "class" | "enum" | "enumerator" | "function" | "constructor" | "variable"
 *   | "alias"} Kind
 *
 * @typedef {object} Declaration
 * @property {Kind} kind
 * @property {string[]} path  its qualified name, after `weft`
 * @property {string} signature
 * @property {Header} header
 * @property {number} line
 * @property {Comment} [above]  the comments that it has to itself
 * @property {Comment} [after]
 * @property {Comment} [comment]  the one that describes it, which may be a sibling's
 * @property {Declaration[]} members
 * @property {string[]} bases  as written, without template arguments
 */

/** @type {Record<string, Kind>} */
const kinds = {
  CXXRecordDecl: "class",
  ClassTemplatePartialSpecializationDecl: "class",
  ClassTemplateSpecializationDecl: "class",
  EnumDecl: "enum",
  EnumConstantDecl: "enumerator",
  FunctionDecl: "function",
  CXXMethodDecl: "function",
  CXXConversionDecl: "function",
  CXXConstructorDecl: "constructor",
  VarDecl: "variable",
  FieldDecl: "variable",
  TypeAliasDecl: "alias",
  ConceptDecl: "alias",
};

/** Declarations that give an app no new name. Any kind that is in neither list is an error. */
const nameless = /^(AccessSpec|StaticAssert|CXXDestructor|CXXDeductionGuide|.*Template.*Parm)Decl$/;

/**
 * The declarations at namespace scope, each header's in their order.
 * @param {string} include  the folder that holds weft/
 */
export function publicNames(include) {
  const reader = new Reader();
  return weftNamespaces(include).flatMap((node) => {
    const name = path.relative(include, /** @type {string} */ (node.loc.file));
    return reader.namespace(new Header(include, name), node, []);
  });
}

/**
 * These declarations, and their members to any depth.
 * @param {Declaration[]} declarations
 * @returns {Declaration[]}
 */
export function withMembers(declarations) {
  return declarations.flatMap((each) => [each, ...withMembers(each.members)]);
}

/** @param {Declaration} declaration */
export const qualified = (declaration) => declaration.path.join("::");

/**
 * What a template or a friend declaration declares.
 * @param {Node} node
 * @returns {Node | undefined}
 */
function declaredBy(node) {
  if (!/^(Friend|.*Template)Decl$/.test(node.kind)) return node;
  const inner = node.inner?.find((each) => each.kind.endsWith("Decl") && !nameless.test(each.kind));
  return inner && declaredBy(inner);
}

/**
 * Whether its body only fails to compile, to explain a misuse.
 * @param {Node} node
 */
function onlyRefuses(node) {
  const first = node.inner?.find((each) => each.kind === "CompoundStmt")?.inner?.[0]?.inner?.[0];
  return first?.kind === "StaticAssertDecl" && first.inner?.[0].kind === "CXXBoolLiteralExpr";
}

/**
 * Whether an app can use it, and it is not one of the copies and moves that any class has.
 * @param {Node} node
 */
function isUsable(node) {
  if (node.isImplicit || nameless.test(node.kind)) return false;
  if (kinds[node.kind] === "class") return node.completeDefinition;
  return !node.explicitlyDeleted && node.name !== "operator=" && !onlyRefuses(node);
}

/** @param {Node} record */
function publicChildren(record) {
  let access = record.tagUsed === "class" ? "private" : "public";
  return (record.inner ?? []).filter((child) => {
    if (child.kind === "AccessSpecDecl") access = child.access ?? access;
    // A class's `using` only brings in what its base has.
    return (access === "public" || child.kind === "FriendDecl") && !child.kind.includes("Using");
  });
}

class Reader {
  /** @type {Map<string, { header: Header, record: Node }>} The classes of `detail`, by name. */
  #hidden = new Map();
  /** @type {Map<string, Declaration>} The public classes, by Clang's id. */
  #classes = new Map();

  /**
   * @param {Header} header
   * @param {Node} node
   * @param {string[]} scope
   * @returns {Declaration[]}
   */
  namespace(header, node, scope) {
    const children = node.inner ?? [];
    const nested = children
      .filter((child) => child.kind === "NamespaceDecl")
      .flatMap((child) => this.#nestedNamespace(header, child, scope));
    const others = children.filter((child) => child.kind !== "NamespaceDecl");
    return [...nested, ...this.#siblings(header, others, scope)].sort((a, b) => a.line - b.line);
  }

  /**
   * @param {Header} header
   * @param {Node} node
   * @param {string[]} scope
   * @returns {Declaration[]}
   */
  #nestedNamespace(header, node, scope) {
    if (node.name === "detail") {
      for (const record of (node.inner ?? []).map(declaredBy)) {
        if (record?.completeDefinition) this.#hidden.set(record.name, { header, record });
      }
      return [];
    }
    const path = [...scope, node.name];
    const contents = this.namespace(header, node, path);
    const line = header.lineAt(node.loc.offset);
    const before = header.text(0, node.loc.offset);
    // In `namespace a::b`, the comment is about `b`.
    const isLast = !header.text(endOf(node.loc)).startsWith("::");
    if (contents.length === 0 || !isLast) return contents;
    const comment = header.commentAbove(Buffer.byteLength(before.replace(/.*$/, "")));
    const signature = `namespace weft::${path.join("::")}`;
    return [
      { kind: "namespace", path, signature, header, line, comment, members: [], bases: [] },
      ...contents,
    ];
  }

  /**
   * @param {Header} header
   * @param {Node[]} nodes
   * @param {string[]} scope
   */
  #siblings(header, nodes, scope) {
    /** @type {Declaration[]} */
    const siblings = [];
    for (const whole of nodes) {
      const node = whole.kind.endsWith("Decl") && !whole.isImplicit && declaredBy(whole);
      if (!node || !isUsable(node)) continue;
      const start = whole.range.begin.offset;
      const first = nodes.find((each) => each.range?.begin.offset === start && each.name) ?? node;
      const outer = this.#classes.get(node.parentDeclContextId ?? "");
      const declaration = this.#declaration(header, whole, node, first, outer?.path ?? scope);
      if (outer) declaration.comment = declaration.above;
      (outer?.members ?? siblings).push(declaration);
    }
    describe(siblings);
    // A constructor has its class's name. One with no comment is there for Weft to call.
    return siblings.filter((each) => each.kind !== "constructor" || each.comment);
  }

  /**
   * @param {Header} header
   * @param {Node} whole
   * @param {Node} node  `whole`, or what it is a template of
   * @param {Node} first  the first of the names that are declared with it
   * @param {string[]} scope
   */
  #declaration(header, whole, node, first, scope) {
    const kind = kinds[node.kind];
    const line = header.lineAt(node.loc.offset);
    if (!kind) throw new Error(`${header.name}:${line}: the reference cannot read a ${node.kind}`);

    // Clang's name for a conversion or a constructor is not always the source's.
    const written = header.text(node.loc.offset).match(/^(operator\(\)|operator[^(]+|\w+)/);
    /** @type {Declaration} */
    const declaration = {
      kind,
      path: [...scope, written?.[0] ?? node.name],
      signature:
        kind === "variable" || kind === "enumerator"
          ? variableSignature(header, node, declaredBy(first) ?? node)
          : signature(header, whole, node),
      header,
      line: header.lineAt(whole.range.begin.offset ?? node.range.begin.offset),
      above: header.commentAbove(whole.range.begin.offset ?? node.range.begin.offset),
      after: header.commentAfter(node.range.end.offset),
      members: [],
      bases: [],
    };
    if (kind === "class") this.#classes.set(node.id, declaration);
    if (kind === "class" || kind === "enum") this.#addMembers(declaration, header, node);
    return declaration;
  }

  /**
   * A base in `detail` has no entry, so its members count as the class's own.
   * @param {Declaration} type
   * @param {Header} header
   * @param {Node} record
   */
  #addMembers(type, header, record) {
    type.members.push(...this.#siblings(header, publicChildren(record), type.path));
    for (const base of record.bases ?? []) {
      if (base.access !== "public") continue;
      const name = base.type.qualType.replace(/<.*/, "");
      const hidden = name.includes("detail::") && this.#hidden.get(name.replace(/.*::/, ""));
      if (hidden) this.#addMembers(type, hidden.header, hidden.record);
      else type.bases.push(name);
    }
  }
}
