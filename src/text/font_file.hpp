#pragma once

#include <hb.h>

#include <string_view>

#include <weft/base/owned.hpp>

namespace weft::text {

/// The bytes of a file, which its faces share. One that cannot be read has none.
using FontFile = Owned<hb_blob_t, hb_blob_destroy>;

std::string_view bytes_of(const FontFile& file);

/// A WOFF or WOFF2 file is unpacked, since HarfBuzz reads only plain OpenType.
FontFile read_font_of_any_kind(const char* path);

}  // namespace weft::text
