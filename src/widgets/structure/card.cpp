#include <weft/widgets/card.hpp>

#include <weft/widgets/aria.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

namespace weft::ui {

Box card(View children) { return column(children).style(theme::card).padding(16).gap(12); }

Box card(Text title, View children, int level) {
  const std::string id = unique_id();
  return card({heading(detail::require_label(title), level).id(id).font_size(em(1.05)), children})
      .role("group")
      .aria("aria-labelledby", id);
}

}  // namespace weft::ui
