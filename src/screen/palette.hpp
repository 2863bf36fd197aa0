#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <weft/style/values.hpp>

namespace weft::screen {

/// An ink as high contrast shows it, and any other colour as it is.
Color strengthened(Color color);

/// What an element and its ancestors have chosen of the theme.
class Palette {
 public:
  /// Takes a term of `recolor`, `color_scheme` or `contrast`, and passes over any other.
  void choose(const style::Term& term, const Palette& inherited);

  /// What it leaves open, the window decides as it paints: so a change of the user's preferences
  /// restyles nothing.
  Color color_of(const style::Term& term) const;

  std::size_t hash() const { return hash_; }
  friend bool operator==(const Palette& a, const Palette& b);

 private:
  std::shared_ptr<const std::vector<Color>> recolored_;  ///< the latest last
  std::size_t hash_ = 0;                                 ///< of those
  ColorScheme scheme_ = ColorScheme::inherit;
  Contrast contrast_ = Contrast::inherit;
};

}  // namespace weft::screen
