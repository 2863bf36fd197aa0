#include "outline.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "words.hpp"

namespace weft::size {
namespace {

bool starts_name(std::string_view text) {
  return !text.empty() && (std::isalnum(static_cast<unsigned char>(text[0])) != 0 ||
                           text[0] == '_' || static_cast<unsigned char>(text[0]) >= 0x80);
}

std::string_view take_name(std::string_view& text) {
  const std::string_view whole = text;
  while (starts_name(text)) text.remove_prefix(1);
  return whole.substr(0, whole.size() - text.size());
}

/// `_ZZN4weft9bind_partI...` starts with weft::bind_part.
std::string leading_names(std::string_view mangled) {
  skip_any(mangled, "_ZNKL");
  std::string names = take(mangled, "St") ? "std" : "";
  while (const auto length = take_number(mangled)) {
    const std::string_view name = mangled.substr(0, *length);
    mangled.remove_prefix(name.size());
    if (name.starts_with("_GLOBAL__N") || name == "__2") continue;
    names.append(names.empty() ? "" : "::").append(name);
  }
  return names;
}

/// The demanglers give up on some of Clang's names, and among them are an app's bindings.
Outline outline_of_mangled(std::string_view symbol) {
  Outline outline{leading_names(symbol)};
  if (outline.name.empty()) outline.name = symbol;
  // After the end of another template argument, Z starts the function that a type is local to.
  if (const std::size_t local = symbol.find("EZ"); local != std::string_view::npos) {
    const std::string home = leading_names(symbol.substr(local + 1));
    if (!home.empty()) outline.lambda_homes.push_back(home + "::");
  }
  return outline;
}

/// Reads a symbol once, keeping the name that is being spelt at each depth of brackets.
class Outliner {
 public:
  explicit Outliner(std::string_view symbol) : rest_(symbol) {}

  Outline read() && {
    while (!rest_.empty()) step();
    return {std::move(levels_.front().name), std::move(homes_)};
  }

 private:
  struct Level {
    char closer = 0;
    std::string name;
  };

  std::string& name() { return levels_.back().name; }

  void step() {
    if (take(rest_, "(anonymous namespace)::")) return;
    if (starts_name(rest_)) return word();
    const char mark = rest_[0];
    rest_.remove_prefix(1);
    switch (mark) {
      case '<': levels_.push_back({'>'}); break;
      case '(': levels_.push_back({')'}); break;
      case '[': levels_.push_back({']'}); break;
      case '>':
        if (levels_.back().closer == '>') levels_.pop_back();
        break;
      case ')':
      case ']':
      case '}': close(mark); break;
      case '{':
        if (rest_.starts_with("lambda")) lambda();
        levels_.push_back({'}'});
        break;
      case '\'':
        if (rest_.starts_with("lambda")) lambda();
        take_until(rest_, "'");
        take(rest_, "'");
        break;
      case '$':
        if (take(rest_, "_") && take_number(rest_)) lambda();
        break;
      case ' ': space(); break;
      case '&':
      case '*': break;
      default: name() += mark;
    }
  }

  void word() {
    const std::string_view word = take_name(rest_);
    const bool is_inline = word == "__1" || word == "__2" || word == "__cxx11" || word == "_V2";
    if (is_inline && take(rest_, "::")) return;
    name() += word;
    if (word == "operator") name() += take_operator();
  }

  std::string take_operator() {
    if (take(rest_, "()")) return "()";
    if (take(rest_, "[]")) return "[]";
    if (take(rest_, " ")) return " ";
    std::size_t length = std::min(rest_.find_first_not_of("<>=!+-*/%&|^~,"), rest_.size());
    // LLVM puts no space between an operator and its template arguments.
    if (length > 1 && rest_[length - 1] == '<' && starts_name(rest_.substr(length))) --length;
    const std::string spelling(rest_.substr(0, length));
    rest_.remove_prefix(length);
    return spelling;
  }

  /// What came before a space was a return type or another argument, unless this qualifies it.
  void space() {
    std::string_view after = rest_;
    const std::string_view next = take_name(after);
    if (next == "const" || next == "volatile") {
      rest_ = after;
    } else if (next == "requires" && levels_.size() == 1) {
      rest_ = {};
    } else if (!next.empty() || rest_.starts_with("(anonymous")) {
      name().clear();
    }
  }

  /// Any `<` that is still open was a comparison.
  void close(char closer) {
    while (levels_.size() > 1) {
      const bool found = levels_.back().closer == closer;
      levels_.pop_back();
      if (found) break;
    }
  }

  void lambda() {
    if (levels_.size() > 1 && !name().empty() && !name().contains("lambda")) {
      homes_.push_back(name());
    }
    name() += "lambda";
  }

  std::string_view rest_;
  std::vector<Level> levels_{1};
  std::vector<std::string> homes_;
};

}  // namespace

Outline outline_of(std::string_view symbol) {
  return symbol.starts_with("_Z") ? outline_of_mangled(symbol) : Outliner(symbol).read();
}

}  // namespace weft::size
