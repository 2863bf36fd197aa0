#include <weft/widgets/themed.hpp>

#include <weft/view/portal_style.hpp>

namespace weft::ui {

View themed(Box root, Prop<Style> theme) { return {root.style(theme), portal_style(theme)}; }

}  // namespace weft::ui
