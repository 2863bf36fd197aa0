#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include <weft/style/styled.hpp>

namespace weft {

/// A set of properties as a value, to share between elements or to return from a lambda.
///
///     ui::text(title).style([=] { return Style().opacity(done() ? 0.5 : 1); })
class Style : public Styled {
 public:
  /// Lets it be passed wherever a style is taken.
  constexpr operator std::span<const style::Term>() const { return terms_; }

  /// Whether they have the same settings in the same order.
  friend constexpr bool operator==(const Style& a, const Style& b) { return a.terms_ == b.terms_; }

  /// Adds another style's properties after these.
  constexpr Style with(this Style self, std::span<const style::Term> other) {
    self.add_terms(other, style::State::always);
    return self;
  }

 private:
  friend Styled;

  constexpr void add_terms(std::span<const style::Term> terms, style::State state) {
    for (style::Term term : terms) {
      if (state != style::State::always) term.state = state;
      terms_.push_back(term);
    }
  }

  std::vector<style::Term> terms_;
};

/// Works a style out while compiling, so that the program holds only its terms.
///
///     constexpr auto card = constant_style([] { return Style().padding(16).radius(8); });
template <class Make>
consteval auto constant_style(Make /*make*/) {
  using Terms = std::span<const style::Term>;
  std::array<style::Term, Terms{Make{}()}.size()> terms;
  const Style made = Make{}();
  for (std::size_t i = 0; i < terms.size(); ++i) terms[i] = Terms(made)[i];
  return terms;
}

}  // namespace weft
