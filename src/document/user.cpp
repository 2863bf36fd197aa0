#include <weft/document/user.hpp>

#include <algorithm>

#include <weft/base/error.hpp>

#include "editing.hpp"
#include "field.hpp"
#include "focus.hpp"
#include "form.hpp"
#include "page.hpp"
#include "presence.hpp"
#include "relations.hpp"

// The actions on forms. pointer.cpp and keyboard.cpp have the rest.
namespace weft::document {
namespace {

[[noreturn]] void wrong_element(const Node& node, std::string_view problem) {
  fail({"wrong-element: this <", node.tag, "> ", problem});
}

bool takes_value(const Node& node) {
  return node.field && !is_input(node, "button checkbox file image radio reset submit");
}

void require_editable(const Node& field) {
  if (!takes_value(field)) wrong_element(field, "is not a field that takes a value");
  if (field.has("readonly")) wrong_element(field, "is read-only");
}

const Node* find_option(const Node& select, std::string_view wanted) {
  auto options = options_of(select);
  std::erase_if(options, [](const Node* each) { return is_natively_disabled(*each); });
  for (const auto text_of : {value_of, option_label}) {
    const auto found =
        std::ranges::find(options, wanted, [&](const Node* each) { return text_of(*each); });
    if (found != options.end()) return *found;
  }
  return nullptr;
}

}  // namespace

void User::fill(const Node& field, std::string_view text) {
  require_editable(field);
  if (field.is("select")) wrong_element(field, "cannot be filled: select one of its options");
  const Document::Hold hold(document_);
  focus(field);
  if (is_text_field(field)) {
    select_all(field);
    insert_text(page(), field, text, editing::Cause::command);
  } else {
    // A date, a colour or a range is picked in one step.
    change(field, text);
  }
}

void User::change(const Node& field, std::string_view value) {
  if (field.is("select")) {
    select_option(field, value);
    return;
  }
  require_editable(field);
  const Document::Hold hold(document_);
  set_text(field, value);
  report_new_value(page(), field);
}

void User::select_option(const Node& select, std::string_view value) {
  if (!select.is("select")) wrong_element(select, "is not a <select>");
  const Node* option = find_option(select, value);
  if (!option) fail({"no-such-option: no enabled option has the value or label \"", value, "\""});
  const Document::Hold hold(document_);
  set_text(select, value_of(*option));
  report_new_value(page(), select);
}

void User::set_checked(const Node& target, bool checked) {
  if (!is_checkable(target)) wrong_element(target, "is not a checkbox or a radio button");
  if (is_checked(target) == checked) return;
  if (!checked && is_input(target, "radio")) {
    wrong_element(target, "is a radio button, which only checking another can uncheck");
  }
  click(target);
}

void User::submit(const Node& target) {
  const Node* form = form_owner(target);
  if (!form) wrong_element(target, "is not a form, or in one");
  const Document::Hold hold(document_);
  submit_form(page(), *form, is_submit_button(target) ? &target : nullptr);
}

void User::focus(const Node& target) {
  const Document::Hold hold(document_);
  if (is_focusable(target)) bring_focus(page(), target);
}

void User::blur(const Node& target) {
  const Document::Hold hold(document_);
  if (page().focused == &target) move_focus(page(), nullptr);
}

void User::composition_start(const Node& field) {
  if (!is_text_field(field)) wrong_element(field, "is not a text field");
  const Document::Hold hold(document_);
  focus(field);
  start_composition(page(), field);
}

void User::composition_end(const Node& field) {
  if (!is_text_field(field)) wrong_element(field, "is not a text field");
  const Document::Hold hold(document_);
  end_composition(page(), field);
}

void User::compose(std::string_view text, std::size_t caret) {
  const Document::Hold hold(document_);
  if (const Node& field = page().key_target(); is_text_field(field)) {
    compose_text(page(), field, text, caret);
  }
}

void User::commit(std::string_view text) {
  const Document::Hold hold(document_);
  if (const Node& field = page().key_target(); is_text_field(field)) {
    commit_text(page(), field, text);
  }
}

void User::select(const Node& field, Selection selection) {
  if (!is_text_field(field)) wrong_element(field, "is not a text field");
  if (selection == selection_of(field)) return;
  const Document::Hold hold(document_);
  end_composition(page(), field);
  set_selection(field, selection);
}

void User::enter_window(const Node& root) {
  const Document::Hold hold(document_);
  document::enter_window(page(), root);
}

void User::custom_event(const Node& target, std::string_view name, std::string_view detail) {
  document_.dispatch(target, {.type = name, .data = {.text = detail.empty() ? "" : detail}});
}

}  // namespace weft::document
