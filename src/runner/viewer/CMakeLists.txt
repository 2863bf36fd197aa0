include(page.cmake)
_weft_viewer_page(viewer_page.inc page.html page.css
  results.js tree.js elements.js summary.js detail.js table.js keyboard.js main.js)

target_sources(weft_runner PRIVATE html.cpp)
target_include_directories(weft_runner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
