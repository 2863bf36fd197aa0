#pragma once

#include <hb.h>

#include <weft/base/owned.hpp>

#include "face.hpp"

namespace weft::text {

/// Which glyphs a face's rules can touch when it shapes one script. Any other glyph is only ever
/// kerned with its neighbours, so text can be shaped in parts that overlap by that glyph.
class ContextRules {
 public:
  ContextRules(const Face& face, hb_script_t script);

  /// Whether a rule can replace it, or move it for the sake of more than one neighbour.
  bool change(std::uint32_t glyph) const { return opaque_ || hb_set_has(changed_.get(), glyph); }
  /// The same, or whether a rule looks at it to change another.
  bool involve(std::uint32_t glyph) const {
    return change(glyph) || hb_set_has(consulted_.get(), glyph);
  }

 private:
  Owned<hb_set_t, hb_set_destroy> changed_{hb_set_create()};
  Owned<hb_set_t, hb_set_destroy> consulted_{hb_set_create()};
  bool opaque_ = false;
};

}  // namespace weft::text
