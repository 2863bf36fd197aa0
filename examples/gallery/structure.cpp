#include "gallery.hpp"

using namespace weft;

View structure_page() { return {}; }
