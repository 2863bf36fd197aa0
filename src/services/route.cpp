#include <weft/services/route.hpp>

#include <weft/base/utf8.hpp>

namespace weft::detail {
namespace {

/// Removes "/segment" from the front of a path that is not empty, and gives the segment.
std::string_view take_segment(std::string_view& path) {
  path.remove_prefix(1);
  const std::string_view segment = path.substr(0, path.find('/'));
  path.remove_prefix(segment.size());
  return segment;
}

std::string_view without_last_slash(std::string_view path) {
  return path.substr(0, path.size() - (path.ends_with('/') ? 1 : 0));
}

bool is_hole(std::string_view segment) { return segment.starts_with('{'); }
bool is_rest(std::string_view segment) { return segment.ends_with("...}"); }

}  // namespace

std::optional<std::vector<std::string>> fit_pattern(std::string_view pattern, const Location& at) {
  const bool in_fragment = pattern.starts_with('#');
  pattern = without_last_slash(pattern.substr(in_fragment ? 1 : 0));
  std::string_view path = without_last_slash(in_fragment ? at.fragment : at.path);

  std::vector<std::string> texts;
  while (!pattern.empty()) {
    if (!path.starts_with('/')) return std::nullopt;
    const std::string_view wanted = take_segment(pattern);
    std::string text =
        url_decode(is_rest(wanted) ? std::exchange(path, {}).substr(1) : take_segment(path));
    if (is_hole(wanted) ? text.empty() || !is_utf8(text) : text != wanted) return std::nullopt;
    if (is_hole(wanted)) texts.push_back(std::move(text));
  }
  if (!path.empty()) return std::nullopt;
  return texts;
}

std::string fill_pattern(std::string_view pattern, std::initializer_list<std::string_view> values) {
  std::string address = pattern.starts_with('#') ? "#" : "";
  pattern.remove_prefix(address.size());
  const auto add = [&](std::string_view text) { address += '/' + url_encode(text); };

  for (const std::string_view* value = values.begin(); !pattern.empty();) {
    const std::string_view segment = take_segment(pattern);
    if (!is_rest(segment)) {
      add(is_hole(segment) ? *value++ : segment);
      continue;
    }
    const std::string segments = concat('/', *value);
    for (std::string_view rest = segments; !rest.empty();) add(take_segment(rest));
  }
  return address;
}

}  // namespace weft::detail
