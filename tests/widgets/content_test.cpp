#include <random>

#include <weft/document/accessibility.hpp>
#include <weft/widgets/code_editor.hpp>
#include <weft/widgets/markdown.hpp>

#include "../../src/widgets/content/code_edits.hpp"
#include "../../src/widgets/content/code_lines.hpp"
#include "../../src/widgets/content/markdown_tree.hpp"
#include "view/rig.hpp"

namespace weft::test {
namespace {

using Markdown = ViewTest;
using CodeEditing = ViewTest;

/// As "p(a em(b))".
std::string outline_of(const std::vector<commonmark::Node>& nodes) {
  static constexpr const char* names[] = {"",     "p",  "h",      "hr",  "pre", "quote", "ul",
                                          "ol",   "li", "table",  "tr",  "td",  "",      "br",
                                          "code", "em", "strong", "del", "a",   "img"};
  std::string outline;
  for (const commonmark::Node& node : nodes) {
    const bool bare = node.kind == commonmark::Kind::text;
    outline += concat(names[std::to_underlying(node.kind)], node.loose ? "+" : "",
                      node.number != 0 ? concat(node.number) : "",
                      node.target.empty() ? "" : concat("=", node.target), bare ? "" : "(",
                      node.text, outline_of(node.children), bare ? "" : ")");
  }
  return outline;
}

std::string markdown_outline(std::string_view source) {
  return outline_of(commonmark::parse(source));
}

std::string repeated_text(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::vector<const Node*> nodes_tagged(const Page& page, std::string_view tag) {
  std::vector<const Node*> found;
  for (const Node& node : document::Descendants(page.document.root())) {
    if (node.tag == tag) found.push_back(&node);
  }
  return found;
}

TEST_F(Markdown, ReadsBlocksAndInlines) {
  constexpr std::pair<const char*, const char*> cases[] = {
      {"# a #\n####### b", "h1(a)p(####### b)"},
      {"a\nb\n===\nc\n--\n* * *", "h1(a\nb)h2(c)hr()"},
      {"  ~~~ js x\n   a\n\n  ~~~~\n\tb\n\n", "pre=js( a\n\n)pre(b\n)"},
      {"```\n*open", "pre(*open\n)"},
      {"> a\nlazy\n> > b\n\n> c", "quote(p(a\nlazy)quote(p(b)))quote(p(c))"},
      {"- a\n  - b\n\n    c\n- d\n+ e", "ul(li(p(a)ul+(li(p(b)p(c))))li(p(d)))ul(li(p(e)))"},
      {"7) a\n\n8) b\n2. c", "ol+7(li(p(a))li(p(b)))ol2(li(p(c)))"},
      {"in\n1984. it", "p(in\n1984. it)"},
      {"-\t\ta", "ul(li(pre(  a\n)))"},
      {"- [ ] a\n- [x] b\n- [y] c", "ul(li1(p(a))li2(p(b))li(p([y] c)))"},
      {"x\na | b\n:-: | -:\n`\\|`\n1|2|3",
       "p(x)table(tr(td3(a)td2(b))tr(td3(code(|))td2())tr(td3(1)td2(2)))"},
      {"***a** b* _c_d_ ~~e~~ ~f~", "p(em(strong(a) b) em(c_d) del(e) ~f~)"},
      {"*a**b* 2 * 3 *«c»*d", "p(em(a**b) 2 * 3 *«c»*d)"},
      {"`` `a` `` *`*` `", "p(code(`a`) *code(*) `)"},
      {"a  \nb\\\nc \\* \\d &amp;&#x263a;&#0;&no;", "p(abr()bbr()c * \\d &☺\uFFFD&no;)"},
      {"[a *b*](<c d> 'e') ![f](g(h))", "p(a=c d(a em(b)) img=g(h)(f))"},
      {"[a [b](c)](d) *[e*](f)", "p([a a=c(b)](d) *a=f(e*))"},
      {"[A  b] [c][a b] [a b][] [d]\n\n[a B]: /e\n  'f'\n[a b]: /g",
       "p(a=/e(A  b) a=/e(c) a=/e(a b) [d])"},
      {"<a@b.c> (http://d.e/f_(g)). <i>",
       "p(a=mailto:a@b.c(a@b.c) (a=http://d.e/f_(g)(http://d.e/f_(g))). <i>)"},
  };
  for (const auto& [source, outline] : cases) {
    EXPECT_EQ(markdown_outline(source), outline);
    std::string windows = "\uFEFF";
    for (const char byte : std::string_view(source))
      windows += byte == '\n' ? "\r\n" : std::string(1, byte);
    EXPECT_EQ(markdown_outline(windows), outline);
  }
  EXPECT_EQ(markdown_outline(std::string_view("*a\0\x80*", 5)), "p(em(a\uFFFD\uFFFD))");
}

TEST_F(Markdown, NestsNoDeeperThanItsLimit) {
  EXPECT_EQ(markdown_outline(repeated_text(">", 18) + "a"),
            repeated_text("quote(", 16) + "p(>>a)" + repeated_text(")", 16));
  EXPECT_EQ(markdown_outline(repeated_text("**", 99) + "a" + repeated_text("**", 99)),
            "p(" + repeated_text("strong(", 16) + "a" + repeated_text(")", 17));
}

// Each makes a careless parser quadratic.
TEST_F(Markdown, ReadsPathologicalInput) {
  for (const char* unit :
       {"*a ", "a_ *b ", "[", "[a](", "[a](<", "[ (](", "- ", "\\``", "![[]()", "<a"}) {
    EXPECT_EQ(commonmark::parse(repeated_text(unit, 20'000) + "x").size(), 1U) << unit;
  }
  const std::string source =
      "[a]: " + std::string(50'000, 'b') + "\n" + repeated_text("[a]", 10'000);
  EXPECT_LT(markdown_outline(source).size(), 10 * source.size());
}

TEST_F(Markdown, FillsOutOnlySoManyShortRows) {
  const std::string head = repeated_text("|a", 51) + "\n" + repeated_text("|-", 51) + "\n";
  const auto blocks = commonmark::parse(head + repeated_text("b\n", 1000) + "\nc|d\n-|-\ne|f");
  ASSERT_EQ(blocks.size(), 3U);
  EXPECT_EQ(blocks[0].children.size(), 1 + (commonmark::most_missing_cells / 50));
  EXPECT_EQ(outline_of({blocks[1], blocks[2]}),
            "p(b" + repeated_text("\nb", 799) + ")table(tr(td(c)td(d))tr(td(e)td(f)))");
}

TEST_F(Markdown, LinksOnlyToSafeUrls) {
  const Page page(
      [] {
        return ui::markdown(
            "[a](JavaScript:x) [b](java&#9;script:x) [c](<\x01javascript:x>) <vbscript:x> "
            "[d](data:image/png,) "
            "[e](file:///e) ![f](data:text/html,) <img src=g> [h](HTTPS://h) [i](i?j:k) "
            "![l](data:image/png,)");
      },
      {.portable_only = true});
  Log urls;
  for (const Node* link : nodes_tagged(page, "a")) urls.emplace_back(*link->attribute("href"));
  EXPECT_EQ(urls, (Log{"HTTPS://h", "i?j:k"}));
  EXPECT_EQ(nodes_tagged(page, "img").size(), 1U);
  EXPECT_EQ(page.text(), "a b c vbscript:x d e f <img src=g> h i ");
}

TEST_F(Markdown, KeepsTheBlocksThatHaveNotChanged) {
  const auto source = signal("a\n\na\n\n[b]\n\nc");
  const Page page([=] { return ui::markdown(source); });
  EXPECT_EQ(work_of([=] { source.set("new\n\na\n\na\n\n[b]\n\nc"); })[Metric::rows_created], 1);
  EXPECT_EQ(work_of([=] { source.set(source() + "\n\n[b]: /b"); })[Metric::rows_created], 1);
  EXPECT_EQ(page.text(), "newaabc");
}

/// Each token's kind by its first letter, and then its text.
std::string code_outline(ui::Highlighter highlighter, std::string_view code) {
  detail::CodeLines lines;
  lines.set(code, highlighter);
  std::string outline;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    for (const auto [begin, end, kind] : lines.highlighted(index).tokens) {
      outline += concat("ktfsnc"[std::to_underlying(kind)], ":",
                        lines.text_of(index).substr(begin, end - begin), " ");
    }
  }
  return outline;
}

TEST(Highlighters, KnowTheirLanguages) {
  EXPECT_EQ(code_outline(ui::highlight::cpp,
                         "# include <a>\nint f(Box in) { return 1'0e-3 + '\\''; } // x"),
            "k:# include s:<a> t:int f:f t:Box k:return n:1'0e-3 s:'\\'' c:// x ");
  EXPECT_EQ(code_outline(ui::highlight::cpp, "/*/ a\nb */ R\"x(c)\"\n// d)x\" if \"e\\"),
            "c:/*/ a c:b */ s:R\"x(c)\" s:// d)x\" k:if s:\"e\\ ");
  EXPECT_EQ(code_outline(ui::highlight::json, R"({"a\"" : ["b", -1.5e3, null, nul]})"),
            R"(t:"a\"" s:"b" n:-1.5e3 k:null )");
}

TEST(CodeLines, FollowEditsAsIfTheyStartedAfresh) {
  constexpr const char* pieces[] = {"\n",  "\n",  "\r\n", "/*", "*/", "R\"(",
                                    ")\"", "if ", "é",    "1",  ""};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed)
  std::string text;
  detail::CodeLines lines;
  for (int step = 0; step < 1000; ++step) {
    text.replace(random() % (text.size() + 1), random() % 3, pieces[random() % std::size(pieces)]);
    detail::CodeLines fresh;
    for (detail::CodeLines* each : {&lines, &fresh}) each->set(text, ui::highlight::cpp);
    ASSERT_EQ(lines.size(), fresh.size());
    const std::size_t index = random() % lines.size();
    ASSERT_EQ(lines.text_of(index), fresh.text_of(index)) << step;
    ASSERT_EQ(lines.highlighted(index).tokens, fresh.highlighted(index).tokens) << step;
  }
}

TEST(CodeEdits, MoveWholeLinesAndTheirSelection) {
  const auto after = [](std::string text, const std::optional<detail::CodeEdit>& edit) {
    if (!edit) return std::string("nothing");
    return concat(text.replace(edit->begin, edit->end - edit->begin, edit->text), " ", edit->anchor,
                  "-", edit->caret);
  };
  using At = detail::CodeSelection;
  EXPECT_EQ(after("a\n\nb\nc", At{"a\n\nb\nc", 0, 5, "\t"}.indent()), "\ta\n\n\tb\nc 0-7");
  EXPECT_EQ(after("   a\n\tb\n c", At{"   a\n\tb\n c", 10, 1, "  "}.outdent()), " a\nb\nc 6-0");
  EXPECT_EQ(after("a", At{"a", 1, 1, "  "}.outdent()), "nothing");
  EXPECT_EQ(after("a", At{"a", 1, 1, "    "}.indent()), "a    4-4");
  EXPECT_EQ(after("\t[ab]", At{"\t[ab]", 4, 2, "\t"}.break_line()), "\t[\n\t\t\n\t] 5-5");
  EXPECT_EQ(after("  a", At{"  a", 1, 1, "  "}.break_line()), " \n  a 3-3");
}

TEST_F(CodeEditing, ALetterInALongFileHighlightsAndMountsOneLine) {
  static int highlighted = 0;
  constexpr ui::Highlighter counting = [](std::string_view line, std::uint32_t state,
                                          std::vector<ui::CodeToken>& tokens) {
    return ++highlighted, ui::highlight::cpp(line, state, tokens);
  };
  const auto text = signal(repeated_text("int a = 1;\n", 10'000));
  Page page([=] { return ui::code_editor("Code", text, counting).id("code").autofocus(); },
            {.portable_only = true});
  EXPECT_EQ(accessible_name(page["code"]), "Code");
  EXPECT_LT(highlighted, 30);
  page.user.scroll(page["code"], 21 * 5000);
  EXPECT_TRUE(page.text().contains("50015002"));
  EXPECT_LT(page.text().size(), 1000U);

  page.user.select(page["code"], {55'011, 55'011});
  highlighted = 0;
  EXPECT_EQ(work_of([&] { page.user.type("x"); })[Metric::rows_created], 1);
  EXPECT_EQ(highlighted, 1);
  EXPECT_TRUE(page.text().contains("xint a"));
}

TEST_F(CodeEditing, ShowsTheTextWholeWhateverTheHighlighterGives) {
  const Page page([] {
    return ui::code_editor("Code", signal("aé b"),
                           [](std::string_view, std::uint32_t, std::vector<ui::CodeToken>& tokens) {
                             tokens = {{2, 4}, {0, 1}, {9, 3}, {4, 99}};
                             return 0U;
                           });
  });
  EXPECT_TRUE(page.text().ends_with("\naé b"));
}

TEST_F(CodeEditing, TabLeavesAfterEscapeThoughAnotherAppOffersItToo) {
  const auto text = signal("a");
  Page page([=] { return ui::code_editor("Code", text).id("code").autofocus(); });
  page.press("Escape");
  page.document.dispatch(page["code"], {.type = "weft-edit", .data = {.text = "Tab"}});
  page.press("Tab");
  EXPECT_EQ(text(), "a");
  EXPECT_EQ(page.document.focused(), nullptr);
}

TEST_F(CodeEditing, LeavesTabAloneWhenReadOnlyAndCountsInTheFieldsLineEnds) {
  const auto text = signal("a\r\n\tb");
  const auto locked = signal(false);
  Page page(
      [=] { return ui::code_editor("Code", text).indent("\t").readonly(locked).autofocus(); });
  page.user.type("\n\tc");
  EXPECT_EQ(text(), "a\n\tb\n\t\tc");
  locked.set(true);
  page.press("Tab");
  EXPECT_EQ(page.document.focused(), nullptr);
  EXPECT_EQ(error_of([=] { Page([=] { return ui::code_editor("Code", text).indent(""); }); }),
            "out-of-range");
}

}  // namespace
}  // namespace weft::test
