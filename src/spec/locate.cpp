#include "locate.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_set>
#include <utility>

#include "mismatch.hpp"
#include "near_misses.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

using Kind = Locator::Kind;

/// Walks down from `scope` in tree order, and passes over whatever `enter` turns down.
void walk(const Page& page, Element scope, const auto& enter) {
  std::vector<Element> waiting{scope};
  while (!waiting.empty()) {
    const Element element = waiting.back();
    waiting.pop_back();
    if (!enter(element)) continue;
    const std::vector<Element> children = page.children(element);
    waiting.insert(waiting.end(), children.rbegin(), children.rend());
  }
}

std::vector<Element> filter(const Page& page, Element scope, const auto& matches) {
  std::vector<Element> found = descendants(page, scope);
  std::erase_if(found, [&](Element element) { return !matches(element) || page.hidden(element); });
  return found;
}

/// ARIA has two spellings for each of two roles.
std::string_view canonical(std::string_view role) {
  if (role == "image") return "img";
  return role == "presentation" ? "none" : role;
}

std::vector<Element> by_role(const Page& page, const Locator& locator, Element scope) {
  const std::string name = fold_space(locator.name.value_or(""));
  return filter(page, scope, [&](Element element) {
    return canonical(page.role(element)) == canonical(locator.value) &&
           (!locator.name || fold_space(page.name(element)) == name);
  });
}

std::vector<Element> by_label(const Page& page, const std::string& label, Element scope) {
  return filter(page, scope, [&](Element element) {
    return std::ranges::contains(page.labels(element), label, fold_space);
  });
}

/// The scope's own text is within it, so the scope can be the match.
std::vector<Element> by_text(const Page& page, const std::string& text, Element scope) {
  const auto text_of = [&](Element element) { return fold_space(page.text(element)); };
  std::vector<Element> found;
  walk(page, scope, [&](Element element) {
    const std::string whole = text_of(element);
    if (whole == text && !std::ranges::contains(page.children(element), text, text_of) &&
        element != page.root() && !page.hidden(element)) {
      found.push_back(element);
    }
    return whole.contains(text);
  });
  return found;
}

std::vector<Element> by_nesting(const Page& page, const Locator& locator, Element scope) {
  std::vector<Element> found;
  std::unordered_set<const void*> seen;  // one outer match may hold another
  for (const Element outer : locate(page, locator.operands[0], scope)) {
    std::ranges::copy_if(locate(page, locator.operands[1], outer), std::back_inserter(found),
                         [&](Element inner) { return seen.insert(inner.handle).second; });
  }
  return found;
}

std::vector<Element> by_any_name(const Page& page, const std::string& name, Element scope) {
  static constexpr std::string_view controls[] = {"button",  "checkbox", "link",   "menuitem",
                                                  "option",  "radio",    "switch", "tab",
                                                  "textbox", "treeitem"};
  std::vector<Element> found = filter(page, scope, [&](Element element) {
    return std::ranges::contains(controls, page.role(element)) &&
           fold_space(page.name(element)) == fold_space(name);
  });
  for (const Kind kind : {Kind::label, Kind::text, Kind::test_id}) {
    if (found.empty()) found = locate(page, {.kind = kind, .value = name}, scope);
  }
  return found;
}

std::string elements(std::size_t count) {
  return std::to_string(count) + (count == 1 ? " element" : " elements");
}

}  // namespace

std::vector<Element> descendants(const Page& page, Element scope) {
  std::vector<Element> found;
  walk(page, scope, [&](Element element) {
    if (element != scope) found.push_back(element);
    return true;
  });
  return found;
}

std::vector<Element> locate(const Page& page, const Locator& locator, Element scope) {
  switch (locator.kind) {
    case Kind::role: return by_role(page, locator, scope);
    case Kind::label: return by_label(page, fold_space(locator.value), scope);
    case Kind::text: return by_text(page, fold_space(locator.value), scope);
    case Kind::test_id:
      return filter(page, scope, [&](Element element) {
        return page.attribute(element, test_id_attribute) == locator.value;
      });
    case Kind::named: return by_any_name(page, locator.value, scope);
    case Kind::within: return by_nesting(page, locator, scope);
    case Kind::nth: {
      const std::vector<Element> all = locate(page, locator.operands[0], scope);
      if (locator.ordinal > all.size()) return {};
      return {all[locator.ordinal - 1]};
    }
  }
  std::unreachable();
}

std::vector<Element> locate_exactly(const Page& page, const Locator& locator, std::size_t count) {
  std::vector<Element> found = locate(page, locator, page.root());
  if (found.size() == count) return found;

  Evidence evidence = found.empty() ? near_misses(page, locator) : Evidence{.place = found.front()};
  evidence.expected = elements(count);
  evidence.actual = elements(found.size());
  const std::string finds = found.empty() ? "nothing" : evidence.actual;
  throw Mismatch(shorten(locator.source, 200) + " finds " + finds, std::move(evidence));
}

}  // namespace weft::spec
