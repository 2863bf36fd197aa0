#include "near_misses.hpp"

#include <algorithm>
#include <span>
#include <string>

#include "locate.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

using Kind = Locator::Kind;

constexpr std::size_t most_misses = 5;

struct Candidate {
  Element element;
  std::string locator;
  std::size_t distance;
};

/// Adds the ways to find `element` that are akin to a plain locator.
void add_candidates(const Page& page, const Locator& locator, Element element,
                    std::vector<Candidate>& candidates) {
  const std::string wanted = fold_space(locator.name.value_or(locator.value));
  const auto add = [&](const std::string& form, const std::string& text) {
    if (text.empty()) return;
    candidates.emplace_back(element, "(" + form + " " + quote(shorten(text)) + ")",
                            edit_distance(wanted, text));
  };

  const auto seeks = [&](Kind kind) { return locator.kind == kind || locator.kind == Kind::named; };
  if (seeks(Kind::test_id)) {
    add("test-id", page.attribute(element, test_id_attribute).value_or(""));
  }
  if (seeks(Kind::text)) {
    const std::string text = fold_space(page.text(element));
    const auto text_of = [&](Element child) { return fold_space(page.text(child)); };
    if (!std::ranges::contains(page.children(element), text, text_of)) add("text", text);
  }
  if (seeks(Kind::label)) {
    for (const std::string& label : page.labels(element)) add("label", fold_space(label));
  }

  // A control with the right name is a near miss, whatever its role and however it was sought.
  const std::string role(page.role(element));
  if (role.empty() || (locator.kind != Kind::role && locator.kind != Kind::label)) return;
  const std::string name = fold_space(page.name(element));
  const bool same_role = locator.kind == Kind::role && role == locator.value;
  if (same_role && name.empty()) {
    candidates.emplace_back(element, "(role " + role + ")", wanted.size());
  } else if (same_role || name == wanted) {
    add("role " + role + " :name", name);
  }
}

Evidence rank_candidates(const Page& page, const Locator& locator,
                         std::span<const Element> scopes) {
  std::vector<Candidate> candidates;
  for (const Element scope : scopes) {
    for (const Element element : descendants(page, scope)) {
      add_candidates(page, locator, element, candidates);
    }
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::distance);

  Evidence evidence;
  for (const Candidate& candidate : candidates) {
    if (evidence.near_misses.size() == most_misses) break;
    const bool hidden = page.hidden(candidate.element);
    const std::string miss = candidate.locator + (hidden ? ", which is hidden" : "");
    if (!std::ranges::contains(evidence.near_misses, miss)) evidence.near_misses.push_back(miss);
    if (!evidence.place && !hidden) evidence.place = candidate.element;
  }
  return evidence;
}

/// Narrows down to the part of the locator that lost the trail.
Evidence explain(const Page& page, const Locator& locator, std::span<const Element> scopes) {
  if (locator.operands.empty()) return rank_candidates(page, locator, scopes);

  const Locator& first = locator.operands[0];
  std::vector<Element> found;
  for (const Element scope : scopes) found.append_range(locate(page, first, scope));
  if (found.empty()) return explain(page, first, scopes);

  if (locator.kind == Kind::nth) {
    return {.near_misses = {first.source + " finds only " + std::to_string(found.size())},
            .place = found.back()};
  }
  const Locator& inner = locator.operands[1];
  Evidence evidence = explain(page, inner, found);
  if (!locate(page, inner, page.root()).empty()) {
    evidence.near_misses.push_back(inner.source + ", outside " + first.source);
  }
  if (!evidence.place) evidence.place = found.front();
  return evidence;
}

}  // namespace

Evidence near_misses(const Page& page, const Locator& locator) {
  const Element whole_page[] = {page.root()};
  return explain(page, locator, whole_page);
}

}  // namespace weft::spec
