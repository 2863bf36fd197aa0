#include "gallery.hpp"

using namespace weft;

View overlays_page() { return {}; }
