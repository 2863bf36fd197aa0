// Input as devices give it. The orders of events are those that Chromium sends.

#include <gtest/gtest.h>

#include <weft/base/meter.hpp>

#include "rig.hpp"

namespace weft::document {
namespace {

std::uint64_t allocations_in(const std::function<void()>& work) {
  const std::uint64_t before = meter.allocations;
  const auto mode = metered(Metering::host);
  work();
  return meter.allocations - before;
}

TEST(Mouse, SendsAChordAsMovesAndClicksOnce) {
  Rig rig(
      "<p id=a @pointerdown @pointermove @pointerup @mousedown @mouseup @click @auxclick "
      "@contextmenu/>");
  rig.user.move(&rig["a"], {});
  rig.heard();
  std::string moves;
  rig.on["pointermove:a"] = [&](const EventData& event) {
    moves += std::to_string(event.button) + "," + std::to_string(event.buttons) + " ";
  };
  for (const int button : {0, 2}) rig.user.button_down(rig["a"], {}, button);
  rig.user.button_up(&rig["a"], {}, 2, 1);
  EXPECT_EQ(rig.document.pressed(), &rig["a"]);
  rig.user.button_up(&rig["a"], {}, 0, 1);
  EXPECT_EQ(rig.heard(),
            "pointerdown:a mousedown:a pointermove:a mousedown:a contextmenu:a pointermove:a "
            "mouseup:a auxclick:a pointerup:a mouseup:a");

  for (const int button : {0, 1}) rig.user.button_down(rig["a"], {}, button);
  for (const int button : {0, 1}) rig.user.button_up(&rig["a"], {}, button, 1);
  EXPECT_EQ(rig.heard(),
            "pointerdown:a mousedown:a pointermove:a mousedown:a pointermove:a mouseup:a click:a "
            "pointerup:a mouseup:a");
  EXPECT_EQ(moves, "2,3 2,1 1,5 0,4 ");
  EXPECT_TRUE(
      failure_of([&] { rig.user.button_down(rig["a"], {}, 3); }).starts_with("wrong-button: "));
}

TEST(Mouse, ReportsWhereItIsAndTheKeysThatAreHeld) {
  Rig rig("<p id=a @dblclick @wheel/><p id=b @wheel.prevent/>");
  EventData seen;
  rig.on["dblclick:a"] = rig.on["wheel:a"] = [&](const EventData& event) { seen = event; };
  const Pointer pointer{.x = 3, .y = 4, .modifiers = protocol::shift_key};
  rig.user.button_down(rig["a"], pointer, 0);
  rig.user.button_up(&rig["a"], pointer, 0, 2);
  EXPECT_EQ(std::tuple(seen.x, seen.y, seen.flags), std::tuple(3.0, 4.0, 2U));
  EXPECT_TRUE(rig.user.wheel(rig["a"], pointer, 5, 6));
  EXPECT_EQ(std::pair(seen.delta_x, seen.delta_y), std::pair(5.0, 6.0));
  EXPECT_FALSE(rig.user.wheel(rig["b"], pointer, 5, 6));
}

TEST(Mouse, ClicksNothingFromOutsideTheWindow) {
  Rig rig("<p id=a @click @pointerleave/>");
  rig.user.button_down(rig["a"], {}, 0);
  rig.user.button_up(nullptr, {}, 0, 1);
  EXPECT_EQ(rig.heard(), "pointerleave:a");
  EXPECT_EQ(rig.document.pressed(), nullptr);
}

TEST(Capture, KeepsThePointersEventsUntilTheButtonsAreUp) {
  Rig rig(
      "<p id=a @pointerdown.hold @gotpointercapture @pointermove @pointerup "
      "@lostpointercapture @click @pointerleave><b id=in/></p><p id=b @pointerenter "
      "@pointermove/>");
  rig.user.button_down(rig["in"], {}, 0);
  EXPECT_EQ(rig.document.mouse_captured(), &rig["a"]);
  rig.user.move(nullptr, {});
  rig.user.move(&rig["b"], {});
  rig.user.button_up(&rig["b"], {}, 0, 1);
  EXPECT_EQ(rig.heard(),
            "pointermove:a pointerdown:a gotpointercapture:a pointermove:a pointermove:a "
            "pointerup:a lostpointercapture:a click:a pointerleave:a pointerenter:b");
  EXPECT_EQ(rig.document.mouse_captured(), nullptr);
}

TEST(Capture, EndsWithItsElement) {
  Rig rig("<p id=b @pointermove/>");
  rig.build(2, "<p id=a @pointerdown.hold/>").append(protocol::container, 2).flush();
  rig.user.pointer_down(rig["a"]);
  rig.remove(2).flush();
  rig.user.move(&rig["b"], {});
  EXPECT_EQ(rig.heard(), "pointerdown:a pointermove:b");
}

TEST(Shortcuts, AreHeardFromWithinTheirRegionOrAnywhere) {
  Rig rig(
      "<p id=all @keydown.anywhere><input id=in/></p><p id=region @keydown><input id=t/></p>"
      "<input id=mute @keydown.stop/>");
  rig.build(2, "<p id=late @keydown.anywhere @keydown.anywhere.capture/>").append({1}, 2).flush();
  rig.press("x");
  EXPECT_EQ(rig.heard(), "^keydown:late keydown:all keydown:late");
  rig.remove(2).flush();
  for (const char* id : {"in", "t", "mute"}) rig.user.key_down(rig[id], {"x"});
  EXPECT_EQ(rig.heard(), "keydown:all keydown:region keydown:all keydown:mute");
}

TEST(Keyboard, ClicksWhenSpaceComesUpWhereItWentDown) {
  Rig rig("<button id=a @click @keydown/><button id=b @click/>");
  std::uint32_t flags = 0;
  rig.on["keydown:a"] = [&](const EventData& event) { flags = event.flags; };
  rig.user.focus(rig["a"]);
  for (const bool repeat : {false, true}) rig.user.key_press({" "}, "Space", repeat);
  EXPECT_EQ(flags, protocol::repeating);
  EXPECT_EQ(rig.document.pressed(), &rig["a"]);
  rig.user.key_release({" "}, "Space");
  rig.user.key_press({" "}, "Space", false);
  rig.user.focus(rig["b"]);
  rig.user.key_release({" "}, "Space");
  EXPECT_EQ(rig.heard(), "keydown:a keydown:a click:a keydown:a");
}

TEST(Keyboard, AsksForAContextMenuWhereTheFocusIs) {
  Rig rig("<div id=a @contextmenu><button id=b>x</button></div>");
  rig.user.focus(rig["b"]);
  for (const char* chord : {"shift+F10", "ContextMenu"}) {
    rig.press(chord);
    EXPECT_EQ(rig.heard(), "contextmenu:a") << chord;
  }
  for (const char* chord : {"F10", "ctrl+shift+F10", "ctrl+ContextMenu"}) rig.press(chord);
  EXPECT_EQ(rig.heard(), "");
}

TEST(FocusRing, ShowsForKeysAndTextFieldsButNotForClicks) {
  Rig rig("<button id=a/><button id=b/><input id=t/>");
  std::string shown;
  const auto look = [&] { shown += rig.document.focus_visible() ? 'y' : 'n'; };
  rig.user.focus(rig["b"]), look();
  rig.user.real_click(rig["a"]), look();
  rig.command(Op::focus, rig.ref("b")).flush(), look();
  rig.press("ctrl+b"), look();
  rig.press("shift"), look();
  rig.user.real_click(rig["b"]), look();
  rig.user.real_click(rig["t"]), look();
  rig.user.focus(rig["a"]), look();
  rig.press("tab"), look();
  EXPECT_EQ(shown, "ynnnyyyny");
}

constexpr std::string_view composed_field =
    "<input id=t maxlength=3 @compositionstart @compositionupdate @compositionend @beforeinput "
    "@input @change @blur/>";
constexpr std::string_view one_update = "compositionupdate:t beforeinput:t input:t";

TEST(InputMethod, ComposesInTheValueAndIsUndoneInOneStep) {
  Rig rig(composed_field);
  rig.user.fill(rig["t"], "x");
  rig.heard();
  rig.user.compose("k", 1);
  EXPECT_EQ(rig.heard(), "compositionstart:t " + std::string(one_update));
  rig.user.compose("kana", 2);
  EXPECT_EQ(value_of(rig["t"]), "xkana");
  EXPECT_EQ(composition_of(rig["t"]), (Selection{1, 5}));
  EXPECT_EQ(selection_of(rig["t"]), (Selection{3, 3}));
  rig.heard();
  rig.user.commit("仮名字");
  EXPECT_EQ(rig.heard(), std::string(one_update) + " compositionend:t");
  EXPECT_EQ(value_of(rig["t"]), "x仮名");
  EXPECT_EQ(composition_of(rig["t"]), Selection{});
  rig.press("ctrl+z");
  EXPECT_EQ(value_of(rig["t"]), "x");
}

TEST(InputMethod, IsAbandonedByEmptyTextAndEndedByBlur) {
  Rig rig(composed_field);
  rig.user.commit("lost");
  rig.user.focus(rig["t"]);
  rig.user.commit("a");
  EXPECT_EQ(rig.heard(), "beforeinput:t input:t");
  for (const char* text : {"k", ""}) rig.user.compose(text, 0);
  EXPECT_TRUE(rig.heard().ends_with(std::string(one_update) + " compositionend:t"));
  rig.user.compose("kkkk", 4);
  rig.heard();
  rig.user.blur(rig["t"]);
  EXPECT_EQ(rig.heard(), std::string(one_update) + " compositionend:t change:t blur:t");
  EXPECT_EQ(value_of(rig["t"]), "akk");
}

TEST(InputMethod, HoldsBackTheModelOnlyWhileItsFieldIsShown) {
  Rig rig("<p id=p/>");
  rig.build(2, "<input id=t/>").append({1}, 2).command(Op::focus, {2}).flush();
  rig.user.compose("k", 1);
  rig.write(Op::set_value, {2}, "model").flush();
  EXPECT_EQ(value_of(rig["t"]), "k");
  rig.command(Op::clear, {1}).flush();
  rig.append({1}, 2).flush();
  EXPECT_EQ(value_of(rig["t"]), "model");
}

/// The field's value after each chord.
std::string values_after(Rig& rig, std::initializer_list<const char*> chords) {
  std::string values;
  for (const char* chord : chords) {
    rig.press(chord);
    values += "[" + value_of(rig["t"]) + "]";
  }
  return values;
}

TEST(EditingKeys, UndoAndRedoUntilTheModelDiffers) {
  Rig rig("<input id=t @input/>");
  rig.on["input:t"] = [&](const EventData& event) { rig.write(Op::set_value, {1}, event.text); };
  rig.user.type("\tab c");
  EXPECT_EQ(values_after(rig, {"backspace", "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+shift+z"}),
            "[ab ][ab c][][ab c][ab ]");
  rig.user.key_press({"я", protocol::control_key}, "KeyZ", false);
  EXPECT_EQ(value_of(rig["t"]), "ab c");
  rig.write(Op::set_value, {1}, "other").flush();
  rig.heard();
  EXPECT_EQ(values_after(rig, {"ctrl+z", "ctrl+y"}) + rig.heard(), "[other][other]");
}

TEST(EditingKeys, TakeWholeClustersAndWords) {
  Rig rig("<input id=t/><input id=p type=password/>");
  rig.user.fill(rig["t"], "a.b 🇫🇷e\u0301");
  EXPECT_EQ(values_after(rig, {"backspace", "left", "delete", "ctrl+backspace"}),
            "[a.b 🇫🇷][a.b 🇫🇷][a.b ][a.]");
  rig.user.fill(rig["p"], "two words");
  rig.press("ctrl+left");
  EXPECT_EQ(selection_of(rig["p"]), Selection{});
}

TEST(EditingKeys, UseTheClipboardByInsertAndDelete) {
  Rig rig("<input id=t/>");
  rig.user.fill(rig["t"], "ab");
  EXPECT_EQ(values_after(rig, {"shift+left", "shift+delete", "shift+insert", "ctrl+a",
                               "ctrl+insert", "end", "shift+insert"}),
            "[ab][a][ab][ab][ab][ab][abab]");
  rig.document.write_clipboard("\r\nc\rd\n\n");
  EXPECT_EQ(values_after(rig, {"ctrl+v"}), "[abab c d]");
}

TEST(Textarea, HasOnlyLineFeeds) {
  Rig rig("<textarea id=t>a\r\nb</textarea>");
  EXPECT_EQ(value_of(rig["t"]), "a\nb");
  rig.write(Op::set_value, {1}, "c\r\nd\re").flush();
  EXPECT_EQ(value_of(rig["t"]), "c\nd\ne");
  rig.user.select(rig["t"], {1, 1});
  rig.write(Op::set_value, {1}, "c\r\nd\re").flush();
  EXPECT_EQ(selection_of(rig["t"]), (Selection{1, 1}));
}

TEST(Allocation, NeverHappensForAWarmTurnOfTextAndStyle) {
  Rig rig("<p title='too long to fit inside a string'>|</p>");
  std::uint64_t allocations = 0;
  for (const char fill : {'a', 'b', 'c', 'd'}) {
    rig.write(Op::set_text, {1, 1}, std::string(40, fill)).set_display({1}, style::Keyword::grid);
    allocations = allocations_in([&] { rig.flush(); });
  }
  EXPECT_EQ(allocations, 0U);
}

TEST(Allocation, NeverHappensForAPointerMoveOrAnArrowInALargeField) {
  Rig rig("<div id=a @pointermove><p><textarea id=t/></p><p id=b/></div>");
  rig.user.fill(rig["t"], std::string(1 << 20, 'a'));
  rig.user.move(&rig["b"], {});
  rig.heard();
  std::string scratch;
  const auto work = [&] {
    rig.user.move(&rig["t"], {});
    rig.press("shift+left");
    EXPECT_EQ(shown_text(rig["t"], scratch).size(), 1U << 20);
  };
  EXPECT_EQ(allocations_in(work), 0U);
}

}  // namespace
}  // namespace weft::document
