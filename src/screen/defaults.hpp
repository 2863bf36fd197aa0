#pragma once

#include <span>

#include <weft/document/node.hpp>

#include "look.hpp"

namespace weft::screen {

/// What a browser makes of an element that has no style.
struct Defaults {
  std::span<const style::Term> terms;
  bool is_inline = false;
  Substance substance = Substance::plain;
};

Defaults defaults_of(const document::Node& element);

/// What every element has, unless its style says otherwise.
std::span<const style::Term> default_focus_ring();

}  // namespace weft::screen
