#include "mismatch.hpp"

#include <ranges>

#include "wording.hpp"

namespace weft::spec {

std::string show(const std::string& text) { return quote(text); }
std::string show(bool state) { return state ? "true" : "false"; }
std::string show(std::int64_t number) { return std::to_string(number); }

std::string report(std::string_view cause, std::string_view step, const Evidence& evidence,
                   const Page& page) {
  constexpr std::size_t longest_value = 2000;
  constexpr std::size_t tree_lines = 40;

  std::string message(cause);
  const auto add = [&](std::string_view label, std::string_view value) {
    if (!value.empty()) message.append("\n").append(label).append(shorten(value, longest_value));
  };
  add("  step:     ", step);
  add("  expected: ", evidence.expected);
  add("  actual:   ", evidence.actual);

  if (!evidence.near_misses.empty()) message += "\n  near misses:";
  for (const std::string& miss : evidence.near_misses) add("    ", miss);

  const std::string tree =
      evidence.place ? page.tree_around(*evidence.place) : page.tree(tree_lines);
  if (!tree.empty()) message += "\n  accessibility tree:";
  for (const auto line : std::views::split(tree, '\n')) add("    ", std::string_view(line));
  return message;
}

}  // namespace weft::spec
