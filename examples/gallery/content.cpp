#include "gallery.hpp"

using namespace weft;

View content_page() { return {}; }
