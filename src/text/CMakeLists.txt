weft_module(text
  SOURCES
    app_fonts.cpp ascii_pairs.cpp blocks.cpp boundaries.cpp breaker.cpp carets.cpp catalog.cpp
    drawing.cpp face.cpp flow.cpp font.cpp font_file.cpp glyph_cache.cpp itemizer.cpp lines.cpp
    lookups.cpp paragraph.cpp raster.cpp shaped_text.cpp shaper.cpp visual_order.cpp word.cpp
  USES style)
target_link_libraries(weft_text PRIVATE PkgConfig::weft_fonts)

# None of these runs for each word.
weft_keep_small(
  app_fonts.cpp blocks.cpp boundaries.cpp carets.cpp catalog.cpp face.cpp flow.cpp font.cpp
  font_file.cpp lookups.cpp raster.cpp visual_order.cpp)
