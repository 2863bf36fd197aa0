#include "gallery.hpp"

using namespace weft;

View charts_page() { return {}; }
