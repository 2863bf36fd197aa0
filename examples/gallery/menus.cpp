#include "gallery.hpp"

using namespace weft;

View menus_page() { return {}; }
