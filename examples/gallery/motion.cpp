#include "gallery.hpp"

using namespace weft;

View motion_page() { return {}; }
