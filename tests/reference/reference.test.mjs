import assert from "node:assert/strict";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../tools/project_files.mjs";
import { undescribed } from "../../tools/reference/descriptions.mjs";
import { anchorOf } from "../../tools/reference/links.mjs";
import { publicNames, qualified, withMembers } from "../../tools/reference/names.mjs";
import { referencePages } from "../../tools/reference/pages.mjs";

const declarations = publicNames(path.join(root, "include"));
const pages = referencePages(declarations);

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const anchorsOf = (page) => captures(page.markdown, /<a id="(.*?)">/g);
const lacking = (names) => undescribed(withMembers(names));

/** The public names of a library whose one header holds `code`. */
function namesIn(code, header = "html.hpp") {
  const include = mkdtempSync(path.join(tmpdir(), "weft reference "));
  try {
    mkdirSync(path.join(include, "weft"));
    writeFileSync(path.join(include, "weft", header), `namespace weft {\n${code}\n}\n`);
    return publicNames(include);
  } finally {
    rmSync(include, { recursive: true });
  }
}

test("every public name has a description", () => {
  const places = lacking(declarations).map(
    (each) => `include/${each.header.name}:${each.line}: ${qualified(each)} needs a /// comment`,
  );
  assert.deepEqual(places, []);
});

test("every public name has one anchor on its page, and is in the index", () => {
  const anchors = new Set(pages.flatMap(anchorsOf));
  const indexed = new Set(captures(pages[0].markdown, /\.md#(.*?)\)/g));
  for (const name of withMembers(declarations).filter((each) => each.kind !== "constructor")) {
    assert(anchors.has(anchorOf(name)) && indexed.has(anchorOf(name)), qualified(name));
  }
  for (const page of pages) assert.deepEqual(anchorsOf(page), [...new Set(anchorsOf(page))]);
});

test("every link leads somewhere", () => {
  const anchors = new Map(pages.map((page) => [`${page.name}.md`, new Set(anchorsOf(page))]));
  for (const page of pages) {
    for (const link of captures(page.markdown, /\]\(([^ ()]*\.(?:md|hpp)[^ ()]*)\)/g)) {
      const [file, anchor] = link.split("#");
      const found = file.startsWith("../")
        ? existsSync(path.join(root, "reference", file))
        : anchors.has(file) && (!anchor || anchors.get(file).has(anchor));
      assert(found, `${page.name}: ${link}`);
    }
  }
});

test("a name of any kind that lacks a description is found", () => {
  const names = namesIn(`
    namespace detail {
    struct Base { void inherited(); };
    void hidden();
    }
    namespace inner { void nested(); }
    void function();
    template <class T> void function_template(T);
    inline constexpr int constant = 1, second_constant = 2;
    template <class T> constexpr int variable_template = 1;
    template <class T> concept Concept = true;
    template <class T> using Alias = T;
    enum class Enum { value };

    ///     only_an_example();
    void only_an_example();

    // Not a description.
    void plain_comment();

    /// Described.
    template <class T>
    class Class : public detail::Base {
      int secret;

     public:
      struct Later;
      int field;
      void method();
      explicit operator bool() const;
      friend Class operator+(Class, Class) { return {}; }

     protected:
      void for_heirs();
    };

    template <class T>
    struct Class<T>::Later { int field; };`);
  const expected = `inner inner::nested function function_template constant second_constant
    variable_template Concept Alias Enum only_an_example plain_comment Class::field Class::method
    Class::operator-bool Class::operator+ Class::inherited Class::Later Class::Later::field`;
  assert.deepEqual(
    lacking(names).map((each) => qualified(each).replace(" ", "-")),
    expected.split(/\s+/),
  );
});

test("a comment serves a run of siblings and later overloads, and no others", () => {
  const names = namesIn(`
    /// Both.
    void first();
    void second();

    void after_a_gap();

    /// Its own.
    void own();
    void between();
    /// Its own too.
    void other();
    void beneath();

    int trailing;  ///< its own
    int next;

    void first(int overload);`);
  assert.deepEqual(lacking(names).map(qualified), ["after_a_gap", "between", "beneath", "next"]);
});

test("a signature is the source's, without its body or its place in the source", () => {
  const names = namesIn(`
    struct Site { static Site current(); };
    // Offsets count bytes: é…
    template <class T>
      requires requires { typename T::type; }
    inline auto make(T /*value*/, int count = int{1},
                     Site made = Site::current()) noexcept { return count; }
    void make(auto, auto) { static_assert(false, "a misuse"); }
    struct Point {
      /// Made.
      Point(int both) : x(both), y{both} {}
      int x = 1, y;
    };`);
  assert.deepEqual(
    withMembers(names.slice(1)).map((each) => each.signature),
    [
      "template <class T> requires requires { typename T::type; }\n" +
        "auto make(T value, int count = int{1}) noexcept",
      ...["struct Point", "Point(int both)", "int x = 1", "int y"],
    ],
  );
});

test("overloads share an entry, and a table's cells keep their marks", () => {
  const names = namesIn(`
    /// Some bits.
    struct Bits {
      /// Either, as <b> is not.
      Bits operator|(Bits other) const;
    };

    /// Makes \`Bits\`.
    ///
    ///     bits(1)
    Bits bits(int one);

    /// The same for two.
    Bits bits(int one, int two);`);
  const { markdown } = referencePages(names).find((page) => page.name === "elements");
  assert.deepEqual(captures(markdown, /^## .*`(.*)`$/gm), ["bits", "Bits"]);
  assert(markdown.includes("Makes [`Bits`](elements.md#weft.Bits).\n\n```cpp\nbits(1)\n```"));
  assert(markdown.includes("`Bits operator\\|(Bits other) const` | Either, as \\<b> is not. |"));
});

test("what the reference cannot place or read is an error, not a gap", () => {
  assert.throws(() => referencePages(namesIn("void f();", "new.hpp")), /weft\/new.hpp .* no topic/);
  assert.throws(() => namesIn("typedef int Old;"), /weft\/html.hpp:2: .* TypedefDecl/);
});
