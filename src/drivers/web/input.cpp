#include "input.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include <weft/base/utf8.hpp>
#include <weft/document/key.hpp>

namespace weft::drivers {
namespace {

using spec::Chord;

// clang-format off
const std::map<std::string, int> virtual_keys = {
    {"Backspace", 8}, {"Tab", 9}, {"Enter", 13}, {"ShiftLeft", 16}, {"ControlLeft", 17},
    {"AltLeft", 18}, {"CapsLock", 20}, {"Escape", 27}, {"Space", 32}, {"PageUp", 33},
    {"PageDown", 34}, {"End", 35}, {"Home", 36}, {"ArrowLeft", 37}, {"ArrowUp", 38},
    {"ArrowRight", 39}, {"ArrowDown", 40}, {"Insert", 45}, {"Delete", 46}, {"MetaLeft", 91},
    {"ContextMenu", 93}, {"Semicolon", 186}, {"Equal", 187}, {"Comma", 188}, {"Minus", 189},
    {"Period", 190}, {"Slash", 191}, {"Backquote", 192}, {"BracketLeft", 219}, {"Backslash", 220},
    {"BracketRight", 221}, {"Quote", 222},
};
// clang-format on

/// Chromium chooses a key's default action by this number, and not by its name.
int virtual_key(const std::string& code) {
  constexpr int before_f1 = 111;
  if (code.starts_with("Key") || code.starts_with("Digit")) return code.back();
  if (code.starts_with('F')) return before_f1 + std::stoi(code.substr(1));
  const auto found = virtual_keys.find(code);
  return found == virtual_keys.end() ? 0 : found->second;
}

Json key_event(std::string_view type, const Chord& chord) {
  const auto bit = [&](Chord::Modifier ours, int theirs) {
    return (chord.modifiers & ours) != 0 ? theirs : 0;
  };
  const std::string code = document::key_code(chord.key);
  return {{"type", type},
          {"key", chord.key},
          {"code", code},
          {"windowsVirtualKeyCode", virtual_key(code)},
          {"modifiers", bit(Chord::alt, 1) | bit(Chord::control, 2) | bit(Chord::meta, 4) |
                            bit(Chord::shift, 8)}};
}

}  // namespace

bool is_character(std::string_view key) { return character_count(key) == 1; }

void Input::move_to(Point point) {
  if (std::exchange(place_, point) != point) send_mouse("mouseMoved", held_, 0);
}

void Input::press(Button button, int click_count) {
  held_ = button;
  send_mouse("mousePressed", button, click_count);
}

void Input::release(Button button, int click_count) {
  held_ = Button::none;
  send_mouse("mouseReleased", button, click_count);
}

void Input::key_down(const Chord& chord, bool types) {
  const bool is_command = (chord.modifiers & ~unsigned{Chord::shift}) != 0;
  may_have_copied_ |= is_command || chord.key == "Delete";
  // Chromium asks for a context menu only on a raw event, which is what a keyboard sends.
  const bool is_menu_key = chord.key == "ContextMenu" || chord.key == "F10";
  Json event = key_event(is_menu_key ? "rawKeyDown" : "keyDown", chord);
  if (types && !is_command && is_character(chord.key)) event["text"] = chord.key;
  if (types && !is_command && chord.key == "Enter") event["text"] = "\r";
  tab_.command("Input.dispatchKeyEvent", std::move(event));
}

void Input::key_up(const Chord& chord) {
  tab_.command("Input.dispatchKeyEvent", key_event("keyUp", chord));
}

void Input::insert_text(std::string_view text) {
  tab_.command("Input.insertText", {{"text", text}});
}

void Input::reset() {
  move_to(outside);
  if (held_ != Button::none) release(held_);
  if (may_have_copied_) write_clipboard("");
}

void Input::write_clipboard(std::string_view text) {
  may_have_copied_ = !text.empty();
  const std::string literal = Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
  tab_.command("Runtime.evaluate",
               {{"expression", "navigator.clipboard.writeText(" + literal + ")"},
                {"userGesture", true},
                {"awaitPromise", true}});
}

void Input::send_mouse(std::string_view type, Button button, int click_count) {
  constexpr std::string_view names[] = {"none", "left", "right"};
  tab_.command("Input.dispatchMouseEvent", {{"type", type},
                                            {"x", place_.x},
                                            {"y", place_.y},
                                            {"button", names[std::to_underlying(button)]},
                                            {"buttons", std::to_underlying(held_)},
                                            {"clickCount", click_count}});
}

}  // namespace weft::drivers
