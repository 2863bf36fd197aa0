#pragma once

#include <weft/widgets/aria.hpp>

#include "../labelled_field.hpp"

namespace weft::ui {

/// Names a control that a `label` element cannot, and returns what is to be drawn of that name.
inline View caption_for(Box control, Text label, Label showing) {
  detail::require_label(label);
  if (showing == Label::hidden) {
    control.label(label);
    return {};
  }
  const std::string id = unique_id();
  control.aria("aria-labelledby", id);
  return Box("span", label).id(id).style(field_caption_style);
}

}  // namespace weft::ui
