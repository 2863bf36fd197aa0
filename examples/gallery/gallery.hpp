#pragma once

#include <weft/widgets/layout.hpp>
#include <weft/widgets/text.hpp>

/// One widget's panel on a page.
weft::Box exhibit(weft::Text title, weft::View content);
/// A panel that is as wide as the page.
weft::Box wide_exhibit(weft::Text title, weft::View content);

weft::View controls_page();
weft::View overlays_page();
weft::View menus_page();
weft::View structure_page();
weft::View data_page();
weft::View content_page();
weft::View charts_page();
weft::View motion_page();
