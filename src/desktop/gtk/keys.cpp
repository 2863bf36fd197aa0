#include "keys.hpp"

#include <linux/input-event-codes.h>

#include <algorithm>

#include <weft/view/protocol.hpp>

namespace weft::desktop::gtk {
namespace {

struct NamedKey {
  guint symbol;
  const char* name;
  std::uint32_t modifier = 0;
};

// clang-format off
constexpr NamedKey named_keys[] = {
    {GDK_KEY_Control_L, "Control", protocol::control_key},
    {GDK_KEY_Control_R, "Control", protocol::control_key},
    {GDK_KEY_Shift_L, "Shift", protocol::shift_key}, {GDK_KEY_Shift_R, "Shift", protocol::shift_key},
    {GDK_KEY_Super_L, "Meta", protocol::meta_key}, {GDK_KEY_Super_R, "Meta", protocol::meta_key},
    {GDK_KEY_Alt_L, "Alt", protocol::alt_key}, {GDK_KEY_Alt_R, "Alt", protocol::alt_key},
    // What XKB calls Meta is Alt with Shift.
    {GDK_KEY_Meta_L, "Alt", protocol::alt_key}, {GDK_KEY_Meta_R, "Alt", protocol::alt_key},
    {GDK_KEY_ISO_Level3_Shift, "AltGraph"}, {GDK_KEY_Multi_key, "Compose"},
    {GDK_KEY_Caps_Lock, "CapsLock"}, {GDK_KEY_Num_Lock, "NumLock"},
    {GDK_KEY_Scroll_Lock, "ScrollLock"},
    {GDK_KEY_Return, "Enter"}, {GDK_KEY_KP_Enter, "Enter"}, {GDK_KEY_ISO_Enter, "Enter"},
    {GDK_KEY_Linefeed, "Enter"},
    {GDK_KEY_Tab, "Tab"}, {GDK_KEY_KP_Tab, "Tab"}, {GDK_KEY_ISO_Left_Tab, "Tab"},
    {GDK_KEY_Left, "ArrowLeft"}, {GDK_KEY_KP_Left, "ArrowLeft"},
    {GDK_KEY_Right, "ArrowRight"}, {GDK_KEY_KP_Right, "ArrowRight"},
    {GDK_KEY_Up, "ArrowUp"}, {GDK_KEY_KP_Up, "ArrowUp"},
    {GDK_KEY_Down, "ArrowDown"}, {GDK_KEY_KP_Down, "ArrowDown"},
    {GDK_KEY_Home, "Home"}, {GDK_KEY_KP_Home, "Home"},
    {GDK_KEY_End, "End"}, {GDK_KEY_KP_End, "End"},
    {GDK_KEY_Page_Up, "PageUp"}, {GDK_KEY_KP_Page_Up, "PageUp"},
    {GDK_KEY_Page_Down, "PageDown"}, {GDK_KEY_KP_Page_Down, "PageDown"},
    {GDK_KEY_Insert, "Insert"}, {GDK_KEY_KP_Insert, "Insert"},
    {GDK_KEY_Delete, "Delete"}, {GDK_KEY_KP_Delete, "Delete"},
    {GDK_KEY_BackSpace, "Backspace"}, {GDK_KEY_Escape, "Escape"}, {GDK_KEY_KP_Begin, "Clear"},
    {GDK_KEY_Menu, "ContextMenu"}, {GDK_KEY_Print, "PrintScreen"}, {GDK_KEY_Pause, "Pause"},
    {GDK_KEY_Copy, "Copy"}, {GDK_KEY_Cut, "Cut"}, {GDK_KEY_Paste, "Paste"},
    {GDK_KEY_Undo, "Undo"}, {GDK_KEY_Redo, "Redo"},
    {GDK_KEY_Back, "BrowserBack"}, {GDK_KEY_Forward, "BrowserForward"},
    {GDK_KEY_AudioPlay, "MediaPlayPause"}, {GDK_KEY_AudioStop, "MediaStop"},
    {GDK_KEY_AudioNext, "MediaTrackNext"}, {GDK_KEY_AudioPrev, "MediaTrackPrevious"},
};

/// Keys that the kernel numbers one after another.
struct KeyRow {
  int first;
  std::string_view codes;
  std::string_view us_characters;
};

constexpr KeyRow key_rows[] = {
    {KEY_ESC, "Escape"},
    {KEY_1, "Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 Minus Equal "
            "Backspace Tab", "1234567890-="},
    {KEY_Q, "KeyQ KeyW KeyE KeyR KeyT KeyY KeyU KeyI KeyO KeyP BracketLeft BracketRight Enter "
            "ControlLeft", "qwertyuiop[]"},
    {KEY_A, "KeyA KeyS KeyD KeyF KeyG KeyH KeyJ KeyK KeyL Semicolon Quote Backquote ShiftLeft",
            "asdfghjkl;'`"},
    {KEY_BACKSLASH, "Backslash KeyZ KeyX KeyC KeyV KeyB KeyN KeyM Comma Period Slash ShiftRight "
                    "NumpadMultiply AltLeft Space CapsLock", "\\zxcvbnm,./"},
    {KEY_F1, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock"},
    {KEY_KP7, "Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 "
              "Numpad2 Numpad3 Numpad0 NumpadDecimal"},
    {KEY_102ND, "IntlBackslash F11 F12 IntlRo"},
    {KEY_HENKAN, "Convert KanaMode NonConvert"},
    {KEY_KPENTER, "NumpadEnter ControlRight NumpadDivide PrintScreen AltRight"},
    {KEY_HOME, "Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete"},
    {KEY_KPEQUAL, "NumpadEqual"},
    {KEY_PAUSE, "Pause"},
    {KEY_KPCOMMA, "NumpadComma Lang1 Lang2 IntlYen MetaLeft MetaRight ContextMenu"},
    {KEY_F13, "F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24"},
};
// clang-format on

struct PhysicalKey {
  std::string_view code;
  char us_character = 0;
};

PhysicalKey physical_key(const GdkEventKey& event) {
  // XKB's numbers are the kernel's plus eight, on X11 and Wayland alike.
  const int number = event.hardware_keycode - 8;
  const auto* after = std::ranges::upper_bound(key_rows, number, {}, &KeyRow::first);
  if (after == std::begin(key_rows)) return {};
  const KeyRow& row = after[-1];
  const std::size_t index = number - row.first;
  std::string_view rest = row.codes;
  for (std::size_t skipped = 0; skipped < index; ++skipped) {
    if (!rest.contains(' ')) return {};
    rest.remove_prefix(rest.find(' ') + 1);
  }
  return {.code = rest.substr(0, rest.find(' ')),
          .us_character = index < row.us_characters.size() ? row.us_characters[index] : '\0'};
}

const NamedKey* find_named(guint symbol) {
  const auto* found = std::ranges::find(named_keys, symbol, &NamedKey::symbol);
  return found == std::end(named_keys) ? nullptr : found;
}

bool is_of_another_script(gunichar character) {
  const GUnicodeScript script = g_unichar_get_script(character);
  return script != G_UNICODE_SCRIPT_LATIN && script != G_UNICODE_SCRIPT_COMMON;
}

/// What the key types in the user's Latin layout if there is one, or else in the US layout.
gunichar latin_character(const GdkEventKey& event) {
  GdkKeymap* keymap = gdk_keymap_get_for_display(gdk_display_get_default());
  const auto shift = static_cast<GdkModifierType>(event.state & GDK_SHIFT_MASK);
  constexpr int most_layouts = 4;
  for (int layout = 0; layout < most_layouts; ++layout) {
    guint symbol = 0;
    gdk_keymap_translate_keyboard_state(keymap, event.hardware_keycode, shift, layout, &symbol,
                                        nullptr, nullptr, nullptr);
    const gunichar character = gdk_keyval_to_unicode(symbol);
    if (character != 0 && !is_of_another_script(character)) return character;
  }
  const char us = physical_key(event).us_character;
  return static_cast<unsigned char>(shift == GDK_SHIFT_MASK ? g_ascii_toupper(us) : us);
}

}  // namespace

std::uint32_t modifiers_in(guint state) {
  const auto flag = [&](guint mask, std::uint32_t bit) { return (state & mask) != 0 ? bit : 0; };
  return flag(GDK_CONTROL_MASK, protocol::control_key) | flag(GDK_SHIFT_MASK, protocol::shift_key) |
         flag(GDK_MOD1_MASK, protocol::alt_key) |
         flag(GDK_MOD4_MASK | GDK_SUPER_MASK, protocol::meta_key);
}

std::uint32_t modifiers_after(const GdkEventKey& event) {
  const NamedKey* named = find_named(event.keyval);
  const std::uint32_t own = named ? named->modifier : 0;
  const std::uint32_t before = modifiers_in(event.state);
  return event.type == GDK_KEY_PRESS ? before | own : before & ~own;
}

std::string name_of(const GdkEventKey& event) {
  if (const NamedKey* named = find_named(event.keyval)) return named->name;
  if (event.keyval >= GDK_KEY_F1 && event.keyval <= GDK_KEY_F35)
    return "F" + std::to_string(event.keyval - GDK_KEY_F1 + 1);
  if (event.keyval >= GDK_KEY_dead_grave && event.keyval <= GDK_KEY_dead_greek) return "Dead";

  gunichar character = gdk_keyval_to_unicode(event.keyval);
  const bool is_shortcut = (modifiers_in(event.state) & ~protocol::shift_key) != 0;
  if (is_shortcut && is_of_another_script(character)) character = latin_character(event);
  if (g_unichar_iscntrl(character) || !g_unichar_validate(character)) return "Unidentified";
  char bytes[6];
  return {bytes, static_cast<std::size_t>(g_unichar_to_utf8(character, bytes))};
}

std::string_view code_of(const GdkEventKey& event) { return physical_key(event).code; }

}  // namespace weft::desktop::gtk
