#include "itemizer.hpp"

#include <algorithm>

namespace weft::text {
namespace {

/// Invalid for a character that takes the script of those around it.
hb_script_t own_script(std::uint32_t code) {
  hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
  switch (hb_unicode_general_category(unicode, code)) {
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK: return HB_SCRIPT_INVALID;
    default: break;
  }
  switch (const hb_script_t script = hb_unicode_script(unicode, code)) {
    case HB_SCRIPT_COMMON:
    case HB_SCRIPT_INHERITED:
    case HB_SCRIPT_UNKNOWN: return HB_SCRIPT_INVALID;
    case HB_SCRIPT_KATAKANA: return HB_SCRIPT_HIRAGANA;  // fonts have one set of rules for both
    default: return script;
  }
}

hb_script_t first_script(std::span<const std::uint32_t> codes) {
  for (const std::uint32_t code : codes) {
    if (const hb_script_t script = own_script(code); script != HB_SCRIPT_INVALID) return script;
  }
  return HB_SCRIPT_LATIN;
}

}  // namespace

std::span<const Item> Itemizer::itemize(std::string_view text, bool right_to_left) {
  items_.clear();
  if (!right_to_left && is_ascii(text)) {
    items_.push_back({.end = text.size()});
    return items_;
  }

  characters_.decode(text);
  resolve_levels(right_to_left);
  hb_script_t script = first_script(characters_.codes);
  for (std::size_t index = 0; index < levels_.size(); ++index) {
    const hb_script_t own = own_script(characters_.codes[index]);
    if (own != HB_SCRIPT_INVALID) script = own;
    const std::uint8_t level = levels_[index];
    if (items_.empty() || items_.back().script != script || items_.back().level != level) {
      const std::size_t offset = characters_.offsets[index];
      if (!items_.empty()) items_.back().end = offset;
      items_.push_back({.begin = offset, .end = text.size(), .script = script, .level = level});
    }
  }
  return items_;
}

void Itemizer::resolve_levels(bool right_to_left) {
  const std::vector<std::uint32_t>& codes = characters_.codes;
  const auto count = static_cast<FriBidiStrIndex>(codes.size());
  levels_.assign(count, right_to_left ? 1 : 0);
  types_.resize(count);
  fribidi_get_bidi_types(codes.data(), count, types_.data());
  const auto turns = [](FriBidiCharType type) {
    return (type & (FRIBIDI_MASK_RTL | FRIBIDI_MASK_ARABIC)) != 0;
  };
  if (!right_to_left && std::ranges::none_of(types_, turns)) return;

  // Only "\n" ends a paragraph here.
  std::ranges::replace(types_, FRIBIDI_TYPE_BS, FRIBIDI_TYPE_WS);
  brackets_.resize(count);
  fribidi_get_bracket_types(codes.data(), count, types_.data(), brackets_.data());
  FriBidiParType direction = right_to_left ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
  if (fribidi_get_par_embedding_levels_ex(types_.data(), brackets_.data(), count, &direction,
                                          levels_.data()) == 0) {
    levels_.assign(count, right_to_left ? 1 : 0);
  }
}

}  // namespace weft::text
