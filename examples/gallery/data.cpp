#include "gallery.hpp"

using namespace weft;

View data_page() { return {}; }
