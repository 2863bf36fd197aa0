#include <weft/runner/toml.hpp>

#include <algorithm>

#include <toml++/toml.h>

#include <weft/base/spelling.hpp>
#include <weft/runner/text.hpp>

namespace weft::runner {

struct TomlTable::Document {
  Path file;
  toml::table root;
};

namespace {

const toml::table& unerased(const void* table) { return *static_cast<const toml::table*>(table); }

std::string key_must_be(std::string_view key, std::string_view type) {
  return one_line(key).append(" must be ").append(type);
}

template <class T>
std::optional<T> value(const TomlTable& table, const toml::node* node, std::string_view key,
                       bool (toml::node::*is_right)() const noexcept, std::string_view type) {
  if (!node) return std::nullopt;
  if (!(node->*is_right)()) table.reject(key, key_must_be(key, type));
  return node->value<T>();
}

}  // namespace

TomlTable TomlTable::read(const Path& file) try {
  const auto document = std::make_shared<const Document>(file, toml::parse(read_text(file)));
  return {document, &document->root};
} catch (const toml::parse_error& error) {
  throw InputError(file, error.source().begin.line, one_line(error.description()));
}

bool TomlTable::has(std::string_view key) const { return unerased(table_).contains(key); }

std::vector<std::string> TomlTable::keys() const {
  std::vector<const toml::key*> keys;
  for (const auto& [key, node] : unerased(table_)) keys.push_back(&key);
  std::ranges::sort(keys, [](auto a, auto b) { return a->source().begin < b->source().begin; });
  std::vector<std::string> texts;
  texts.reserve(keys.size());
  for (const toml::key* key : keys) texts.emplace_back(key->str());
  return texts;
}

void TomlTable::allow_only(std::span<const std::string_view> known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::contains(known, key)) continue;
    reject(key, "unknown key " + one_line(key) + did_you_mean(key, known));
  }
}

std::optional<std::string> TomlTable::text(std::string_view key) const {
  return value<std::string>(*this, unerased(table_).get(key), key, &toml::node::is_string,
                            "a string");
}

std::string TomlTable::required_text(std::string_view key) const {
  if (!has(key)) reject(key, "the key " + std::string(key) + " is missing");
  return *text(key);
}

std::optional<double> TomlTable::number(std::string_view key) const {
  return value<double>(*this, unerased(table_).get(key), key, &toml::node::is_number, "a number");
}

std::optional<bool> TomlTable::flag(std::string_view key) const {
  return value<bool>(*this, unerased(table_).get(key), key, &toml::node::is_boolean,
                     "true or false");
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
  std::vector<std::string> texts;
  if (!has(key)) return texts;
  const toml::array* array = unerased(table_).get_as<toml::array>(key);
  if (!array || !std::ranges::all_of(*array, &toml::node::is_string)) {
    reject(key, key_must_be(key, R"(a list of strings, such as ["a", "b"])"));
  }
  for (const toml::node& item : *array) texts.push_back(item.as_string()->get());
  return texts;
}

std::vector<std::string> TomlTable::one_or_more(std::string_view key) const {
  return unerased(table_)[key].is_string() ? std::vector{*text(key)} : texts(key);
}

TomlTable TomlTable::table(std::string_view key) const {
  static const toml::table empty;
  if (!has(key)) return {document_, &empty};
  const toml::table* inner = unerased(table_).get_as<toml::table>(key);
  if (!inner) reject(key, key_must_be(key, "a table"));
  return {document_, inner};
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
  std::vector<TomlTable> tables;
  if (!has(key)) return tables;
  const toml::array* array = unerased(table_).get_as<toml::array>(key);
  if (!array || !std::ranges::all_of(*array, &toml::node::is_table)) {
    reject(key, key_must_be(key, "a list of tables, each headed in [[double brackets]]"));
  }
  for (const toml::node& item : *array) tables.push_back({document_, item.as_table()});
  return tables;
}

std::size_t TomlTable::line(std::string_view key) const {
  const toml::table& table = unerased(table_);
  const auto found = table.find(key);
  const std::size_t line =
      (found == table.end() ? table.source() : found->first.source()).begin.line;
  return std::max<std::size_t>(line, 1);
}

void TomlTable::reject(std::string_view key, std::string_view cause) const {
  throw InputError(document_->file, line(key), cause);
}

}  // namespace weft::runner
