#include "page.hpp"

#include <cstdint>
#include <initializer_list>
#include <string>

#include <weft/html.hpp>
#include <weft/services/storage.hpp>
#include <weft/view.hpp>

namespace {

using namespace weft;
using namespace html;

/// Draws are made one to a statement, or in braces, so that every compiler makes the same tree.
class Generator {
 public:
  explicit Generator(std::uint64_t seed) : state_(seed) {}

  View page() {
    // Headless selects no text outside fields.
    return div({children(3, {}), children(3, {}), p(log_).test_id("log").hidden()}).unselectable();
  }

 private:
  /// What an element is inside, where HTML forbids nesting.
  struct Context {
    bool form = false, label = false;
  };

  unsigned below(unsigned limit) {
    state_ = state_ * 6364136223846793005 + 1442695040888963407;
    return (state_ >> 33) % limit;
  }
  bool one_in(unsigned odds) { return below(odds) == 0; }

  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  const char* word() { return pick({"Save", "New item", " two  gaps ", "é", "OK", "Name"}); }

  // Labels are for controls, and references are to text. Where names refer to each other in a ring,
  // what Chromium gives is no standard's.
  std::string some_id(const char* kind) { return concat(kind, below(4)); }
  std::string next_control_id() { return concat("control", controls_++); }
  std::string next_text_id() { return concat("text", texts_++); }

  View children(int depth, Context context) {
    if (one_in(3)) return node(depth, context);
    return {node(depth, context), one_in(3) ? View(word()) : node(depth, context)};
  }

  View node(int depth, Context context) {
    const int number = count_++;
    const bool is_leaf = depth == 0 || one_in(3);
    const bool is_label = !is_leaf && !context.label && one_in(8);
    Element element = is_leaf    ? leaf()
                      : is_label ? label_around(depth - 1, context)
                                 : container(depth - 1, context);
    element.test_id(concat(number));
    if (!is_label) add_attributes(element);
    if (!is_leaf && !is_label && one_in(5)) {
      element.role(pick({"button", "group", "link", "tab", "alert", "none", "dialog"}));
    }
    add_listeners(element, number);
    return element;
  }

  Element label_around(int depth, Context context) {
    context.label = true;
    const Element made = label(children(depth, context)).padding(8).display(Display::grid);
    return one_in(2) ? made.attr("for", some_id("control")) : made;
  }

  Element container(int depth, Context context) {
    // The padding gives the pointer somewhere to land on the container itself.
    const auto around = [&](TagName tag) {
      return element(tag, children(depth, context)).padding(8);
    };
    const unsigned kind = below(7);
    if (kind < 2 && !context.form) {
      context.form = true;
      return around("form");
    }
    if (kind == 2) {
      const Element made = fieldset({legend(word()), children(depth, context)}).padding(8);
      return made.attr("disabled", one_in(3));
    }
    return around(pick<TagName>({"div", "div", "section", "nav", "main", "header", "footer",
                                 "aside", "article", "h2", "blockquote"}));
  }

  Element leaf() {
    switch (below(10)) {
      case 0:
      case 1: return control(typed(button(word()), {"submit", "button", "reset"}));
      case 2: return control(typed(input(), {"text", "search", "password", "tel", "number"}));
      case 3: return control(input().attr("placeholder", word()));
      case 4: return control(typed(input().attr("name", "group"), {"checkbox", "radio"}));
      case 5: return control(typed(input().attr("value", word()), {"submit", "reset", "button"}));
      case 6: return control(textarea());
      case 7: return one_in(4) ? a(word()) : a(word()).attr("href", "/elsewhere");
      case 8: return ul({li(word()), li(word())}).id(next_text_id()).padding(8);
      default: {
        const TagName tag = pick<TagName>({"span", "p", "strong", "code", "h3", "output"});
        return element(tag, word()).id(next_text_id());
      }
    }
  }

  Element typed(Element element, std::initializer_list<const char*> types) {
    return element.attr("type", pick(types));
  }
  Element control(Element element) {
    element.id(next_control_id()).attr("data-field", "");
    return element.attr("disabled", one_in(8));
  }

  void add_attributes(Element element) {
    if (one_in(6)) element.label(word());
    if (one_in(8)) element.aria("aria-labelledby", some_id("text"));
    if (one_in(8)) element.attr("title", word());
    if (one_in(8)) element.tab_index(pick({-1, 0, 0, 1}));
    if (one_in(30)) element.hidden();
  }

  void add_listeners(Element element, int number) {
    using E = EventType<Event>;
    for (const E type : {E("click"), E("dblclick"), E("pointerdown"), E("pointerup"), E("keydown"),
                         E("keyup"), E("input"), E("change"), E("focus"), E("blur"), E("focusin"),
                         E("focusout"), E("submit"), E("reset")}) {
      if (one_in(2)) continue;
      const Listen how{.capture = one_in(3),
                       .prevent_default = one_in(16),
                       .stop = one_in(12),
                       .once = one_in(12),
                       .self = one_in(12)};
      const std::string entry =
          concat(number, how.capture ? " captures " : " hears ", type.name, '\n');
      element.on(type, [log = log_, entry] { log.set(log() + entry); }, how);
    }
  }

  std::uint64_t state_;
  int count_ = 0, controls_ = 0, texts_ = 0;
  Signal<std::string> log_ = signal("");
};

}  // namespace

View generated_page() {
  std::uint64_t seed = 0;
  for (const char digit : local_storage.get("seed").value_or("").value_or("")) {
    seed = seed * 10 + (digit - '0');
  }
  return Generator(seed).page();
}
