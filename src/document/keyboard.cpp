#include <algorithm>
#include <string>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/document/user.hpp>

#include "activation.hpp"
#include "editing.hpp"
#include "editing_keys.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "form.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"
#include "words.hpp"

namespace weft::document {
namespace {

bool is_button(const Node& node) {
  return node.is("button") || is_input(node, "button image reset submit") || is_disclosure(node);
}

bool has_prefix(std::string_view label, std::string_view prefix) {
  label = label.substr(0, prefix.size());
  if (!is_ascii(label) || !is_ascii(prefix)) {
    fail("not-modelled: picking an option by letters beyond ASCII is not modelled headless");
  }
  return equal_ignoring_case(label, prefix);
}

bool is_clicked_by_space(const Node& node) {
  return is_button(node) || is_input(node, "checkbox") ||
         (is_input(node, "radio") && !is_checked(node));
}

/// One key's way down or up. Each event goes to whatever has focus by then.
class Keystroke {
 public:
  Keystroke(Page& page, const Key& key, std::string_view code, bool repeat = false)
      : page_(page), key_(key), code_(code), repeat_(repeat) {}

  std::uint32_t announce(const Node& target) {
    if (!is_command()) page_.focus_ring.key_pressed();
    return page_.events.dispatch(target, {.type = "keydown", .data = data()});
  }

  std::uint32_t down() {
    const Node& target = page_.key_target();
    if (key_.name == " " && !repeat_) page_.armed = nullptr;
    if (offer_to_editor(page_, target, data())) return protocol::default_prevented;
    const std::uint32_t outcome = announce(target);
    if ((outcome & protocol::default_prevented) != 0) return outcome;
    if (key_.name == " " && page_.focused == &target && is_clicked_by_space(target)) {
      page_.armed = &target;
    }
    const bool used = act_on_key_down(target) || send_character();
    if (!used && page_.viewer()) page_.viewer()->unused_key(as_command().name, key_.modifiers);
    return outcome;
  }

  void up() {
    const Node& target = page_.key_target();
    const bool armed = key_.name == " " && std::exchange(page_.armed, nullptr) == &target;
    if (page_.events.ask(target, "keyup", data()) && armed && is_clicked_by_space(target)) {
      click(target);
    }
  }

 private:
  protocol::EventData data() const {
    return {.flags = key_.modifiers | (repeat_ ? protocol::repeating : 0),
            .text = key_.name,
            .code = code_};
  }

  /// On a layout with no Latin letters, commands such as copy go by the place of the key.
  Key as_command() const {
    if (is_ascii(key_.name) || !code_.starts_with("Key")) return key_;
    return {.name = std::string(code_.substr(3)), .modifiers = key_.modifiers};
  }

  bool is_command() const { return (key_.modifiers & ~protocol::shift_key) != 0; }
  bool is_character() const {
    return !key_.name.empty() && next_code_point(key_.name, 0) == key_.name.size();
  }
  bool is_menu_key() const {
    return key_.modifiers == 0 ? key_.name == "ContextMenu"
                               : key_.name == "F10" && key_.modifiers == protocol::shift_key;
  }
  void ask_for_menu(const Node& target) {
    const auto [x, y] = page_.viewer() ? page_.viewer()->middle_of(target) : geometry::Point();
    page_.events.ask(target, "contextmenu", {.button = -1, .x = x, .y = y, .text = ""});
  }
  void click(const Node& target) {
    send_click(page_, target, {.flags = key_.modifiers, .pointer_id = -1, .text = ""});
  }

  /// Says whether the key has been used up.
  bool act_on_key_down(const Node& target) {
    if (key_.name == "Tab" && !is_command()) {
      focus_next(page_, (key_.modifiers & protocol::shift_key) != 0);
      return true;
    }
    if (is_menu_key()) {
      ask_for_menu(page_.key_target());
      return true;
    }
    if (use_clipboard(page_, page_.key_target(), as_command())) return true;
    if (page_.focused != &target) return false;
    if (key_.name == "Enter" && is_link(target)) {
      click(target);
      return true;
    }
    if (key_.name.starts_with("Arrow") && !is_command() && follow_arrow(target)) return true;
    return is_text_field(target) && edit_by_key(page_, target, as_command());
  }

  bool follow_arrow(const Node& target) {
    const bool vertical = key_.name == "ArrowUp" || key_.name == "ArrowDown";
    const bool backwards = key_.name == "ArrowUp" || key_.name == "ArrowLeft";
    if (is_input(target, "radio")) {
      choose_radio(next_in_group(target, backwards));
    } else if (target.is("select")) {
      choose_next_option(target, backwards);
    } else if (is_input(target, "range") || (vertical && is_input(target, "number"))) {
      const bool more = key_.name == "ArrowUp" || key_.name == "ArrowRight";
      if (!target.has("readonly")) choose_value(target, stepped_value(target, more ? 1 : -1));
    } else {
      return false;
    }
    return true;
  }

  void choose_radio(const Node* radio) {
    if (!radio) return;
    bring_focus(page_, *radio);
    click(*radio);
  }

  void choose_next_option(const Node& select, bool backwards) {
    auto options = options_of(select);
    if (backwards) std::ranges::reverse(options);
    const auto current = std::ranges::find(options, selected_option(select));
    const auto next =
        std::find_if(current == options.end() ? options.begin() : current + 1, options.end(),
                     [](const Node* each) { return !is_natively_disabled(*each); });
    if (next != options.end()) choose_value(select, value_of(**next));
  }

  /// One letter, however often it is typed, goes round the options that start with it.
  void choose_by_prefix(const Node& select) {
    std::string& typed = page_.typed_ahead;
    if (typed.empty() && key_.name == " ") return;
    typed += key_.name;
    const bool cycles = typed.find_first_not_of(typed.front()) == std::string::npos;
    const std::string prefix = cycles ? key_.name : typed;

    auto options = options_of(select);
    const auto current = std::ranges::find(options, selected_option(select));
    if (current != options.end()) std::ranges::rotate(options, current + (cycles ? 1 : 0));
    const auto found = std::ranges::find_if(options, [&](const Node* each) {
      return !is_natively_disabled(*each) && has_prefix(option_label(*each), prefix);
    });
    if (found != options.end()) choose_value(select, value_of(**found));
  }

  void choose_value(const Node& field, const std::string& value) {
    if (value == value_of(field)) return;
    set_text(field, value);
    report_new_value(page_, field);
  }

  /// Says whether the key has been used up.
  bool send_character() {
    const bool enter = key_.name == "Enter";
    if (is_command() || !(enter || is_character())) return false;
    const Node& target = page_.key_target();
    if (target.field && target.field->composing) {
      // The input method takes the key: Enter picks a candidate, and submits nothing.
      if (!enter) type(target, key_.name);
      return true;
    }
    if (!page_.events.ask(target, "keypress", data())) return true;
    if (page_.focused != &target) return false;
    if (enter) return act_on_enter(target);
    if (is_text_field(target)) {
      type(target, key_.name);
    } else if (target.is("select")) {
      choose_by_prefix(target);
    } else {
      return key_.name == " " && (target.field || page_.armed);
    }
    return true;
  }

  bool act_on_enter(const Node& target) {
    if (is_button(target)) {
      click(target);
    } else if (target.is("textarea")) {
      type(target, "\n");
    } else if (target.is("input")) {
      const bool editable = is_text_field(target) && !target.has("readonly");
      if (editable && !page_.events.ask(target, "beforeinput")) return true;
      report_edits(page_, target);
      submit_implicitly(page_, target);
    } else {
      return false;
    }
    return true;
  }

  void type(const Node& field, std::string_view text) {
    insert_text(page_, field, text, editing::Cause::typing);
  }

  Page& page_;
  const Key& key_;
  std::string_view code_;
  bool repeat_;
};

Key key_for(std::string_view character) {
  if (character == "\n") return {.name = "Enter"};
  if (character == "\t") return {.name = "Tab"};
  return {.name = std::string(character)};
}

}  // namespace

std::uint32_t User::key_press(const Key& key, std::string_view code, bool repeat) {
  const Document::Hold hold(document_);
  return Keystroke(page(), key, code, repeat).down();
}

void User::key_release(const Key& key, std::string_view code) {
  const Document::Hold hold(document_);
  Keystroke(page(), key, code).up();
}

std::uint32_t User::key_down(const Node& target, const Key& key) {
  const Document::Hold hold(document_);
  focus(target);
  const std::string code = key_code(key.name);
  Keystroke stroke(page(), key, code);
  return page().focused == &target ? stroke.down() : stroke.announce(target);
}

std::uint32_t User::press(const Key& key) {
  const std::string code = key_code(key.name);
  const std::uint32_t outcome = key_press(key, code, false);
  key_release(key, code);
  return outcome;
}

void User::type(std::string_view text) {
  const std::string typed(text);  // the caller's may be a node's, which the first key can change
  for (std::string_view rest = typed; !rest.empty();) {
    const std::size_t size = next_code_point(rest, 0);
    press(key_for(rest.substr(0, size)));
    rest.remove_prefix(size);
  }
}

}  // namespace weft::document
