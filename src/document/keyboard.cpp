#include <algorithm>
#include <string>

#include <weft/base/error.hpp>
#include <weft/document/user.hpp>

#include "activation.hpp"
#include "editing.hpp"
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

/// One key's way down and up. Each event goes to whatever has focus by then.
class Keystroke {
 public:
  Keystroke(Page& page, const Key& key) : page_(page), key_(key), code_(key_code(key.name)) {}

  std::uint32_t announce(const Node& target) {
    return page_.events.dispatch(target, {.type = "keydown", .data = data()});
  }

  std::uint32_t down(const Node& target) {
    const std::uint32_t outcome = announce(target);
    if ((outcome & protocol::default_prevented) != 0) return outcome;
    if (key_.name == " ") armed_ = &target;
    if (!act_on_key_down(target)) send_character();
    return outcome;
  }

  void up() {
    const Node& target = focus();
    if (!page_.events.ask(target, "keyup", data()) || armed_ != &target) return;
    const bool unchecked_radio = is_input(target, "radio") && !is_checked(target);
    if (is_button(target) || is_input(target, "checkbox") || unchecked_radio) click(target);
  }

  const Node& focus() const { return page_.focused ? *page_.focused : page_.tree.root(); }

 private:
  protocol::EventData data() const {
    return {.flags = key_.modifiers, .text = key_.name, .code = code_};
  }

  bool is_command() const { return (key_.modifiers & ~protocol::shift_key) != 0; }
  bool is_character() const {
    return !key_.name.empty() && next_code_point(key_.name, 0) == key_.name.size();
  }
  void click(const Node& target) {
    send_click(page_, target, {.flags = key_.modifiers, .pointer_id = -1});
  }

  /// Says whether the key has been used up.
  bool act_on_key_down(const Node& target) {
    if (key_.name == "Tab" && !is_command()) {
      focus_next(page_, (key_.modifiers & protocol::shift_key) != 0);
      return true;
    }
    if (use_clipboard(page_, focus(), key_)) return true;
    if (page_.focused != &target) return false;
    if (key_.name == "Enter" && is_link(target)) {
      click(target);
      return true;
    }
    if (key_.name.starts_with("Arrow") && !is_command() && follow_arrow(target)) return true;
    return is_text_field(target) && edit_by_key(page_, target, key_);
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
    move_focus(page_, radio);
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

  void send_character() {
    const bool enter = key_.name == "Enter";
    if (is_command() || !(enter || is_character())) return;
    const Node& target = focus();
    if (target.field && target.field->composing) {
      // The input method takes the key: Enter picks a candidate, and submits nothing.
      if (!enter) insert_text(page_, target, key_.name);
      return;
    }
    if (!page_.events.ask(target, "keypress", data()) || page_.focused != &target) return;
    if (enter) {
      act_on_enter(target);
    } else if (is_text_field(target)) {
      insert_text(page_, target, key_.name);
    } else if (target.is("select")) {
      choose_by_prefix(target);
    }
  }

  void act_on_enter(const Node& target) {
    if (is_button(target)) {
      click(target);
    } else if (target.is("textarea")) {
      insert_text(page_, target, "\n");
    } else if (target.is("input")) {
      const bool editable = is_text_field(target) && !target.has("readonly");
      if (editable && !page_.events.ask(target, "beforeinput")) return;
      report_edits(page_, target);
      submit_implicitly(page_, target);
    }
  }

  Page& page_;
  const Key& key_;
  std::string code_;
  const Node* armed_ = nullptr;  ///< what Space went down on, and will click on its way up
};

Key key_for(std::string_view character) {
  if (character == "\n") return {.name = "Enter"};
  if (character == "\t") return {.name = "Tab"};
  return {.name = std::string(character)};
}

}  // namespace

std::uint32_t User::key_down(const Node& target, const Key& key) {
  const Document::Hold hold(document_);
  focus(target);
  Keystroke stroke(page(), key);
  return page().focused == &target ? stroke.down(target) : stroke.announce(target);
}

std::uint32_t User::press(const Key& key) {
  const Document::Hold hold(document_);
  Keystroke stroke(page(), key);
  const std::uint32_t outcome = stroke.down(stroke.focus());
  stroke.up();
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
