#include "markup.hpp"

#include <algorithm>
#include <string>

#include "words.hpp"

namespace weft::document {
namespace {

/// Adds each word of `words` that neither `list` nor `except` has.
void add_words(std::string& list, std::string_view words, std::string_view except = {}) {
  for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
    if (is_among(word, list) || is_among(word, except)) continue;
    if (!list.empty()) list += ' ';
    list += word;
  }
}

}  // namespace

std::optional<std::string_view> Markup::attribute(std::string_view name) const {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  if (found == attributes.end()) return std::nullopt;
  return found->value;
}

void Markup::set_attribute(std::string_view name, std::string_view value) {
  const auto found = std::ranges::find(attributes, name, &Attribute::name);
  if (found == attributes.end()) {
    attributes.push_back({.name = name, .value = std::string(value)});
  } else {
    found->value = value;
  }
}

void Markup::remove_attribute(std::string_view name) {
  std::erase_if(attributes, [&](const Attribute& each) { return each.name == name; });
}

void Markup::add_classes(std::string_view classes) {
  std::string list;
  add_words(list, attribute("class").value_or(""));
  add_words(list, classes);
  if (!list.empty()) set_attribute("class", list);
}

void Markup::remove_classes(std::string_view classes) {
  const auto present = attribute("class");
  if (!present) return;
  std::string list;
  add_words(list, *present, fold_space(classes));
  set_attribute("class", list);
}

}  // namespace weft::document
