#pragma once

// The portable controls: they work on every host.

// IWYU pragma: begin_exports
#include <weft/widgets/accordion.hpp>
#include <weft/widgets/aria.hpp>
#include <weft/widgets/asset.hpp>
#include <weft/widgets/badge.hpp>
#include <weft/widgets/button.hpp>
#include <weft/widgets/canvas.hpp>
#include <weft/widgets/card.hpp>
#include <weft/widgets/chart.hpp>
#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/date_picker.hpp>
#include <weft/widgets/drag.hpp>
#include <weft/widgets/dialog.hpp>
#include <weft/widgets/form.hpp>
#include <weft/widgets/gestures.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/image.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/link.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/number_field.hpp>
#include <weft/widgets/password_field.hpp>
#include <weft/widgets/popover.hpp>
#include <weft/widgets/popup.hpp>
#include <weft/widgets/progress.hpp>
#include <weft/widgets/radio_group.hpp>
#include <weft/widgets/router.hpp>
#include <weft/widgets/scroll_area.hpp>
#include <weft/widgets/search_field.hpp>
#include <weft/widgets/segmented.hpp>
#include <weft/widgets/split_pane.hpp>
#include <weft/widgets/tabs.hpp>
#include <weft/widgets/sort.hpp>
#include <weft/widgets/table.hpp>
#include <weft/widgets/skeleton.hpp>
#include <weft/widgets/spinner.hpp>
#include <weft/widgets/slider.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/text_area.hpp>
#include <weft/widgets/text_field.hpp>
#include <weft/widgets/theme.hpp>
#include <weft/widgets/themed.hpp>
#include <weft/widgets/toggle.hpp>
#include <weft/widgets/toolbar.hpp>
#include <weft/widgets/tree.hpp>
#include <weft/widgets/toast.hpp>
#include <weft/widgets/toggle.hpp>
#include <weft/widgets/toolbar.hpp>
#include <weft/widgets/tooltip.hpp>
#include <weft/widgets/virtual_list.hpp>
#include <weft/widgets/window.hpp>
// IWYU pragma: end_exports
