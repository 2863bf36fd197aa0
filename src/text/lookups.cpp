#include "lookups.hpp"

#include <hb-aat.h>
#include <hb-ot.h>

#include <iterator>

namespace weft::text {
namespace {

/// Reads the little of a GPOS table that HarfBuzz does not tell.
class PositioningTable {
 public:
  explicit PositioningTable(hb_face_t* face)
      : blob_(hb_face_reference_table(face, HB_OT_TAG_GPOS)) {
    bytes_ = reinterpret_cast<const unsigned char*>(hb_blob_get_data(blob_.get(), &size_));
  }

  /// Whether the lookup's effect on a pair depends on the glyphs around it.
  bool is_contextual(std::size_t index) const {
    const std::size_t list = word(8);
    const std::size_t lookup = list + word(list + 2 + 2 * index);
    for (std::size_t each = 0; each < word(lookup + 4); ++each) {
      std::size_t type = word(lookup);
      std::size_t subtable = lookup + word(lookup + 6 + 2 * each);
      if (type == extension) {
        type = word(subtable + 2);
        subtable += word(subtable + 4) << 16 | word(subtable + 6);
      }
      // A pair that has values for its second glyph keeps that one from starting the next pair.
      if (type == pair && word(subtable + 6) != 0) return true;
      if (type == cursive || type == context || type == chained_context) return true;
    }
    return false;
  }

 private:
  enum Type : std::size_t {
    pair = 2,
    cursive = 3,
    context = 7,
    chained_context = 8,
    extension = 9
  };

  std::size_t word(std::size_t offset) const {
    return offset + 2 <= size_ ? bytes_[offset] << 8 | bytes_[offset + 1] : 0;
  }

  Owned<hb_blob_t, hb_blob_destroy> blob_;
  const unsigned char* bytes_ = nullptr;
  unsigned size_ = 0;
};

constexpr hb_feature_t turned_off(hb_tag_t tag) {
  return {.tag = tag, .value = 0, .start = HB_FEATURE_GLOBAL_START, .end = HB_FEATURE_GLOBAL_END};
}

/// Every plan lists these, but they apply only to the digits around a fraction slash.
constexpr hb_feature_t without_fractions[] = {turned_off(HB_TAG('f', 'r', 'a', 'c')),
                                              turned_off(HB_TAG('n', 'u', 'm', 'r')),
                                              turned_off(HB_TAG('d', 'n', 'o', 'm'))};

}  // namespace

ContextRules::ContextRules(const Face& face, hb_script_t script) {
  hb_face_t* tables = hb_font_get_face(face.shaping_font());
  opaque_ = hb_aat_layout_has_substitution(tables) || hb_aat_layout_has_positioning(tables);
  if (opaque_ || face.drawing_face() == nullptr) return;

  const bool backward = hb_script_get_horizontal_direction(script) == HB_DIRECTION_RTL;
  const hb_segment_properties_t properties = {
      .direction = backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR, .script = script};
  unsigned axes = 0;
  const int* coordinates = hb_font_get_var_coords_normalized(face.shaping_font(), &axes);
  const Owned<hb_shape_plan_t, hb_shape_plan_destroy> plan(
      hb_shape_plan_create2(tables, &properties, without_fractions, std::size(without_fractions),
                            coordinates, axes, harfbuzz_shapers));

  const PositioningTable positioning(tables);
  for (const hb_tag_t table : {HB_OT_TAG_GSUB, HB_OT_TAG_GPOS}) {
    const Owned<hb_set_t, hb_set_destroy> lookups(hb_set_create());
    hb_ot_shape_plan_collect_lookups(plan.get(), table, lookups.get());
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(lookups.get(), &index);) {
      if (table == HB_OT_TAG_GPOS && !positioning.is_contextual(index)) continue;
      hb_ot_layout_lookup_collect_glyphs(tables, table, index, consulted_.get(), changed_.get(),
                                         consulted_.get(), nullptr);
    }
  }
}

}  // namespace weft::text
