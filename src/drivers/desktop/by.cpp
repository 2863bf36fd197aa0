#include <weft/base/format.hpp>
#include <weft/spec/parse.hpp>
#include <weft/tester.hpp>

namespace weft::by {

Locator Locator::nth(std::size_t ordinal) const {
  return {concat("(nth ", ordinal, ' ', source, ')')};
}

Locator Locator::within(const Locator& outer) const {
  return {concat("(within ", outer.source, ' ', source, ')')};
}

Locator role(std::string_view role) { return {concat("(role ", role, ')')}; }

Locator role(std::string_view role, std::string_view name) {
  return {concat("(role ", role, " :name ", spec::quote(name), ')')};
}

Locator label(std::string_view text) { return {concat("(label ", spec::quote(text), ')')}; }
Locator text(std::string_view text) { return {concat("(text ", spec::quote(text), ')')}; }
Locator test_id(std::string_view id) { return {concat("(test-id ", spec::quote(id), ')')}; }

}  // namespace weft::by
