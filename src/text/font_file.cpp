#include "font_file.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_TRUETYPE_TABLES_H

#include <new>
#include <vector>

namespace weft::text {

std::string_view bytes_of(const FontFile& file) {
  unsigned size = 0;
  const char* bytes = hb_blob_get_data(file.get(), &size);
  return {bytes, size};
}

FontFile read_font_of_any_kind(const char* path) {
  FontFile file(hb_blob_create_from_file(path));
  if (!bytes_of(file).starts_with("wOF")) return file;

  FT_Library opened_library = nullptr;
  if (FT_Init_FreeType(&opened_library) != 0) throw std::bad_alloc();
  // It takes its faces with it.
  const Owned<FT_LibraryRec_, FT_Done_FreeType> library(opened_library);
  FT_Face face = nullptr;
  // FreeType unpacks a font as it opens it, and the table with no tag is the whole of the result.
  FT_ULong size = 0;
  if (FT_New_Face(library.get(), path, 0, &face) != 0 ||
      FT_Load_Sfnt_Table(face, 0, 0, nullptr, &size) != 0) {
    return file;
  }
  std::vector<FT_Byte> plain(size);
  if (FT_Load_Sfnt_Table(face, 0, 0, plain.data(), &size) != 0) return file;
  return FontFile(hb_blob_create(reinterpret_cast<const char*>(plain.data()), size,
                                 HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
}

}  // namespace weft::text
