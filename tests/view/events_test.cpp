#include "rig.hpp"

namespace weft::test {
namespace {

class Events : public ViewTest {
 protected:
  auto note(const char* word) {
    return [this, word] { log_ += concat(word, " "); };
  }
  void write(const auto&... pieces) { log_ += concat(pieces..., " "); }
  std::string heard() { return std::exchange(log_, std::string()); }

  /// A button inside a box, which each listen for clicks.
  auto nested(Listen outer, Listen inner) {
    return [=, this] {
      return html::div(html::button().id("in").on_click(note("in"), inner))
          .id("out")
          .on_click(note("out"), outer);
    };
  }

  void TearDown() override {
    EXPECT_EQ(log_, "");
    std::string().swap(log_);
    ViewTest::TearDown();
  }

 private:
  std::string log_;
};

bool click_is_prevented(Page& page, std::string_view id) {
  return (page.document.dispatch(page[id], {.type = "click"}) & protocol::default_prevented) != 0;
}

TEST_F(Events, AChildsHandlerHasRunBeforeAnAncestorStopsTheClick) {
  Page page([&] { return html::div(nested({.stop = true}, {})()).on_click(note("root")); });
  page.click("in");
  EXPECT_EQ(heard(), "in out ");
}

TEST_F(Events, CaptureComesFirst) {
  Page page(nested({.capture = true}, {}));
  page.click("in");
  EXPECT_EQ(heard(), "out in ");
}

TEST_F(Events, OnceAndSelfLetOneEventOfItsOwnThrough) {
  Page page(nested({.once = true, .self = true}, {.once = true}));
  for (const char* id : {"in", "in", "out", "out"}) page.click(id);
  EXPECT_EQ(heard(), "in out ");
}

TEST_F(Events, PreventDefaultHoldsUnlessTheListenerIsPassive) {
  Page page(nested({.prevent_default = true, .passive = true}, {.prevent_default = true}));
  EXPECT_TRUE(click_is_prevented(page, "in"));
  EXPECT_FALSE(click_is_prevented(page, "out"));
  EXPECT_EQ(heard(), "in out out ");
}

TEST_F(Events, AHandlerDecidesForItself) {
  Page page([&] {
    return html::div(html::button().id("in").on_click([](const Event& event) {
             event.prevent_default();
             event.stop_propagation();
           }))
        .on_click(note("out"));
  });
  EXPECT_TRUE(click_is_prevented(page, "in"));
  EXPECT_EQ(heard(), "");
}

TEST_F(Events, EachShorthandHearsItsEvent) {
  Page page([&] {
    return html::input()
        .id("a")
        .on_focus(note("focus"))
        .on_double_click(note("double"))
        .on_key_down(note("key"))
        .on_input(note("input"))
        .on_change(note("change"))
        .on_blur(note("blur"));
  });
  page.user.double_click(page["a"]);
  page.user.type("x");
  page.user.blur(page["a"]);
  EXPECT_EQ(heard(), "focus double key input change blur ");
}

TEST_F(Events, AKeyHasItsCodeAndEveryModifier) {
  Page page([&] {
    return html::button().autofocus().on(events::key_up, [&](const KeyEvent& e) {
      write(e.key, ",", e.code, ",", +e.ctrl, +e.shift, +e.alt, +e.meta, +e.repeat, +e.composing);
    });
  });
  for (const char* chord : {"ctrl+a", "shift+a", "alt+Escape", "meta+a"}) page.press(chord);
  EXPECT_EQ(heard(), "a,KeyA,100000 A,KeyA,010000 Escape,Escape,001000 a,KeyA,000100 ");
}

TEST_F(Events, EachPayloadCarriesItsData) {
  static constexpr EventType<CustomEvent> picked("color-picked");
  Page page([&] {
    return html::input()
        .id("a")
        .type("number")
        .on(events::pointer_down,
            [&](const PointerEvent& e) { write(e.x, e.y, e.button, e.buttons, e.pointer_id); })
        .on(events::wheel, [&](const WheelEvent& e) { write(e.delta_x, ",", e.delta_y); })
        .on(events::scroll, [&](const ScrollEvent& e) { write(e.left, ",", e.top); })
        .on_input([&](const InputEvent& e) { write(e.value, ",", e.number, ",", e.checked); })
        .on(picked, [&](const CustomEvent& e) { write(e.detail); });
  });
  page.document.dispatch(page["a"],
                         {.type = "pointerdown",
                          .data = {.button = 3, .buttons = 4, .pointer_id = 5, .x = 1, .y = 2}});
  page.user.scroll(page["a"], 30);
  page.user.change(page["a"], "1.50");
  page.user.custom_event(page["a"], "color-picked", "red");
  EXPECT_EQ(heard(), "12345 0,30 0,30 1.50,1.5,false red ");
}

TEST_F(Events, AResizeReportsEachNewSize) {
  Page page([&] {
    return html::p().id("a").on_resize(
        [&](const ResizeEvent& e) { write(e.width, "x", e.height); });
  });
  for (const int width : {10, 10, 30}) page.document.report_size(page["a"], width, 20);
  EXPECT_EQ(heard(), "10x20 30x20 ");
}

TEST_F(Events, AShortcutNeedsExactlyItsModifiers) {
  Page page([&] {
    return html::button()
        .autofocus()
        .on_key("ctrl+s", note("save"))
        .on_key("ctrl+shift+s", note("save-as"))
        .on_key("alt+meta+ArrowUp", note("up"))
        .on_key("ctrl++", note("zoom"))
        .on_key("Space", note("space"))
        .on_key("?", note("help"));
  });
  for (const char* chord : {"s", "alt+s", "ctrl+alt+s", "alt+ArrowUp", "shift+space", "ctrl+?"}) {
    EXPECT_EQ(page.press(chord), 0) << chord;
  }
  for (const char* chord :
       {"ctrl+s", "ctrl+shift+s", "meta+alt+ArrowUp", "ctrl++", "space", "?", "shift+?"}) {
    page.press(chord);
  }
  EXPECT_EQ(heard(), "save save-as up zoom space help help ");
}

TEST_F(Events, AShortcutReplacesTheDefaultAndOuterHandlersButNotDuringComposition) {
  Page page([&] {
    return html::div(html::input().id("a").autofocus().on_key("x", note("in")))
        .on_key_down(note("out"));
  });
  page.press("x");
  EXPECT_EQ(value_of(page["a"]), "");
  page.user.composition_start(page["a"]);
  page.press("x");
  EXPECT_EQ(heard(), "in out ");
}

TEST_F(Events, AHandlersWritesShowInOneCommit) {
  auto count = signal(0);
  Page page([=] {
    return html::button(count).id("a").on_click([=] {
      for (int i = 0; i < 3; ++i) count.set(count() + 1);
    });
  });
  page.click("a");
  EXPECT_EQ(page.text(), "3");
  EXPECT_EQ(page.commits, 2);
}

TEST_F(Events, AHandlerMayRemoveItsOwnElement) {
  auto items = rows<int>({1, 2, 3});
  Page page([&] {
    return html::ul(each(items,
                         [&](Row<int> row) {
                           return html::li(row).id(row).on_click([this, row] {
                             row.remove();
                             write(row());
                           });
                         }))
        .on_click(note("list"));
  });
  page.click("3");
  page.click("1");
  EXPECT_EQ(page.text(), "2");
  EXPECT_EQ(heard(), "3 list 1 list ");
}

TEST_F(Events, TheWritesOfAHandlerThatThrowsStand) {
  auto count = signal(0);
  Page page([=] {
    return html::button(count).id("a").on_click([=] {
      count.set(count() + 1);
      fail("oops: on purpose");
    });
  });
  for (int i = 0; i < 2; ++i) EXPECT_EQ(error_of([&] { page.click("a"); }), "oops");
  EXPECT_EQ(page.text(), "2");
}

}  // namespace
}  // namespace weft::test
