find_package(PkgConfig REQUIRED)
pkg_check_modules(pixbuf REQUIRED IMPORTED_TARGET gdk-pixbuf-2.0)

weft_test(render
  SOURCES coverage_test.cpp damage_test.cpp image_test.cpp path_test.cpp raster_test.cpp scene.cpp
  USES render)
target_link_libraries(render_tests PRIVATE PkgConfig::pixbuf)
