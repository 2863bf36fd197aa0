#include <gtest/gtest.h>

#include <map>
#include <random>
#include <vector>

#include "screened.hpp"

namespace weft::document {
namespace {

/// All that a screen could show of one node.
struct Look {
  explicit Look(const Node& node) : own(node.text) {
    for (const auto& [name, value] : node.attributes())
      own += std::string(name) + "=" + value + " ";
    for (const style::Term& term : node.reactive_style()) own += std::to_string(term.value);
    std::string scratch;
    own += shown_text(node, scratch);
    const Selection selection = selection_of(node);
    const Selection composition = composition_of(node);
    numbers = {selection.anchor,  selection.caret,  composition.anchor,
               composition.caret, is_checked(node), static_cast<std::size_t>(node.scroll_top)};
    for (const Node* child = node.first_child; child; child = child->next)
      children.push_back(child);
  }

  std::string own;
  std::vector<std::size_t> numbers;
  std::vector<const Node*> children;
};

/// Does anything that an app or a person can, and checks what the viewer was told of it.
class Meddler : Screened {
 public:
  explicit Meddler(unsigned seed)
      : Screened(
            "<form id=f><input id=t value=start maxlength=9/><textarea id=x>one|</textarea>"
            "<input id=a type=radio name=g checked/><input id=b type=radio name=g/>"
            "<input id=veto type=radio name=g @click.prevent/><label id=l><input id=c "
            "type=checkbox/></label><input id=n type=number/><button id=r type=reset/></form>"
            "<details><summary id=s/></details><p id=left/><p id=right/>"),
        random_(seed) {}

  void check_one_step() {
    const Document::Hold hold(document);
    std::map<const Node*, Look> before;
    for (const Node& node : Descendants(document.root())) {
      node.box = this;
      before.emplace(&node, node);
    }
    told_changed = told_children = told_released = {};
    if (below(3) == 0) {
      patch();
    } else {
      act();
    }

    for (const auto& [node, look] : before) {
      ASSERT_EQ(told_released.contains(node), !is_connected(*node)) << node->tag;
      if (told_released.contains(node)) continue;
      const Look now(*node);
      const bool same = now.own == look.own && now.numbers == look.numbers;
      ASSERT_TRUE(same || told_changed.contains(node)) << look.own << " became " << now.own;
      ASSERT_TRUE(now.children == look.children || told_children.contains(node)) << now.own;
    }
    ASSERT_FALSE(told_of_no_box);
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  const char* any(std::initializer_list<const char*> choices) {
    return choices.begin()[below(choices.size())];
  }
  const char* any_id() { return any({"t", "t", "x", "x", "a", "b", "veto", "l", "n", "r", "s"}); }
  const char* any_text() { return any({"", "7", "two words", "a\r\nb"}); }

  void patch() {
    const auto row = static_cast<BlockId>(2 + below(3));
    const NodeRef side = ref(any({"left", "right"}));
    if (rows_.insert(row).second) build(row, "<b>|</b><i/>").append(side, row);
    switch (below(12)) {
      case 0: append(side, row); break;
      case 1: command(Op::insert_before, ref(any_id()), row); break;
      case 2: remove(row), rows_.erase(row); break;
      case 3: write(Op::set_text, {row, 1}, any_text()); break;
      case 4: write(Op::set_text, {1, ref("x").node + 1}, any_text()); break;
      case 5: set_attribute(ref("t"), "value", any_text()); break;
      case 6: write(Op::add_classes, {row}, any_text()); break;
      case 7: set_display({row}, style::Keyword::grid); break;
      case 8: write(Op::set_value, ref(any({"t", "x"})), any_text()); break;
      case 9: command(Op::set_checked, ref(any({"a", "b", "c"})), below(2)); break;
      case 10: scroll_to(side, 0, below(9)); break;
      default: command(Op::focus, ref(any_id()));
    }
    flush();
  }

  void act() {
    next_caret = below(6);
    const Node& field = (*this)[any({"t", "x"})];
    switch (below(12)) {
      case 0:
      case 1: user.real_click((*this)[any_id()]); break;
      case 2: user.double_click(field); break;
      case 3: user.compose(any_text(), below(3)); break;
      case 4: user.commit(any_text()); break;
      case 5: user.select(field, {below(9), below(9)}); break;
      case 6: user.change(field, any_text()); break;
      case 7: user.scroll(field, 5); break;
      default:
        press(any({"q", "space", "enter", "tab", "up", "shift+left", "ctrl+left", "backspace",
                   "ctrl+a", "ctrl+x", "ctrl+v", "ctrl+z", "ctrl+y"}));
    }
  }

  std::mt19937 random_;
  std::set<BlockId> rows_;
};

TEST(Viewer, IsToldOfEveryChange) {
  for (unsigned seed = 0; seed < 30; ++seed) {
    Meddler meddler(seed);
    for (int step = 0; step < 80; ++step) {
      ASSERT_NO_FATAL_FAILURE(meddler.check_one_step()) << "seed " << seed << ", step " << step;
    }
  }
}

TEST(Viewer, HearsOfANodeWithNoBoxThroughItsParentAndOfNothingElse) {
  Screened rig("<p id=p>old</p><p id=q>same</p>");
  rig["p"].box = rig["q"].box = &rig;
  rig.write(Op::set_text, {1, 1}, "new").write(Op::set_text, {1, 3}, "same").flush();
  EXPECT_EQ(rig.told_children, std::set{&rig["p"]});
  EXPECT_TRUE(rig.told_changed.empty());
}

TEST(Viewer, PlacesTheCaret) {
  Screened rig("<textarea id=t>one two</textarea>");
  rig.user.real_click(rig["t"]);
  EXPECT_EQ(selection_of(rig["t"]), Selection{});
  rig.next_caret = 2;
  rig.press("pagedown");
  rig.next_caret = 99;
  rig.press("shift+end");
  EXPECT_EQ(selection_of(rig["t"]), (Selection{2, 7}));
  for (const char* chord : {"left", "ctrl+right"}) rig.press(chord);
  rig.user.right_click(rig["t"]);
  EXPECT_EQ(selection_of(rig["t"]), (Selection{3, 3}));
  EXPECT_EQ(rig.asked(), "pressed:t page_down:0 end:2");
}

TEST(Viewer, HasTheClipboard) {
  Screened rig("<textarea id=t/>");
  rig.user.focus(rig["t"]);
  rig.document.write_clipboard("a\r\nb\xff");
  for (const char* chord : {"ctrl+v", "ctrl+a", "ctrl+c"}) rig.press(chord);
  EXPECT_EQ(rig.clipboard, "a\nb\uFFFD");
}

TEST(Viewer, FollowsLinksAndGetsTheKeysThatNothingUsed) {
  Screened rig(
      "<a id=a href='/here'/><a id=no href=x @click.prevent/><button id=b/><input id=t/>"
      "<p id=p tabindex=0 @keydown.prevent/>");
  for (const char* chord : {"space", "tab", "enter", "tab", "enter", "tab", "space", "down", "tab",
                            "space", "esc", "tab", "down"}) {
    rig.press(chord);
  }
  EXPECT_EQ(rig.asked(),
            "unused:  reveal:a follow:/here reveal:no reveal:b unused:ArrowDown reveal:t "
            "unused:Escape reveal:p");
}

TEST(Scrolling, ThatTheAppAsksForIsReportedByTheViewer) {
  Screened rig("<p id=p @scroll/>");
  rig.scroll_to({1}, 3, 40).command(Op::scroll_into_view, {1}).flush();
  EXPECT_TRUE(rig["p"].scroll_asked);
  EXPECT_EQ(rig.heard() + rig.asked(), "reveal:p");
  for (int twice = 0; twice < 2; ++twice) rig.document.report_scroll(rig["p"], 3, 40);
  EXPECT_EQ(rig.heard(), "scroll:p");
  EXPECT_FALSE(rig["p"].scroll_asked);
}

TEST(Scrolling, WithNoViewerIsReportedAtOnceAndCannotLoop) {
  Rig rig("<p id=p @scroll/>");
  EventData seen;
  rig.on["scroll:p"] = [&](const EventData& event) { seen = event; };
  for (int twice = 0; twice < 2; ++twice) rig.scroll_to({1}, 3, 40).flush();
  EXPECT_EQ(rig.heard(), "scroll:p");
  EXPECT_EQ(std::pair(seen.x, seen.y), std::pair(3.0, 40.0));

  protocol::Word top = 0;
  rig.on["scroll:p"] = [&](auto&) { rig.scroll_to({1}, 0, ++top); };
  EXPECT_TRUE(failure_of([&] { rig.user.scroll(rig["p"], 1); }).starts_with("scroll-loop: "));
}

struct TwoWindows : Screened {
  TwoWindows() : Screened("<input id=a @blur/><input id=b/>") {
    build(2, "<div id=w data-weft-window @keydown><input id=c/><input id=d tabindex=1/></div>");
    build(3, "<input id=e/>").append(protocol::portal_layer, 2).append(protocol::portal_layer, 3);
    flush();
  }

  std::string visited(std::string_view chord) {
    std::string ids;
    for (int step = 0; step < 4; ++step) press(chord), ids += focused_id();
    return ids;
  }
};

TEST(Windows, EachKeepTabToThemselves) {
  TwoWindows rig;
  EXPECT_EQ(rig.visited("tab"), "abea");
  EXPECT_EQ(rig.visited("shift+tab"), "ebae");
  rig.user.enter_window(rig["w"]);
  EXPECT_EQ(rig.visited("tab"), "dcdc");
  EXPECT_EQ(rig.visited("shift+tab"), "dcdc");
}

TEST(Windows, EachHaveFocusBackWhereItWas) {
  TwoWindows rig;
  const Node& main = rig.document.root();
  const auto enter = [&](const Node& root) {
    rig.user.enter_window(root);
    return rig.focused_id();
  };
  rig.user.focus(rig["a"]);
  EXPECT_EQ(enter(rig["w"]), "");
  rig.press("x");
  EXPECT_EQ(rig.heard(), "blur:a keydown:w");
  EXPECT_EQ(enter(main), "a");
  rig.command(Op::focus, rig.ref("c")).flush();
  EXPECT_EQ(enter(main), "a");
  EXPECT_EQ(enter(rig["w"]), "c");
  rig.user.blur(rig["c"]);
  EXPECT_EQ(enter(rig["w"]), "");
  rig.remove(2).flush();
  EXPECT_EQ(enter(main), "a");
}

}  // namespace
}  // namespace weft::document
