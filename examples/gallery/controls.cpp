#include "gallery.hpp"

using namespace weft;

View controls_page() { return {}; }
