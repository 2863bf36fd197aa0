weft_module(document_driver SOURCES cleanup_tally.cpp document_driver.cpp mounted_app.cpp
  USES spec document)

weft_module(headless SOURCES headless.cpp USES document_driver)
# Lets the retained metrics and the allocation count see the app's own heap.
target_link_libraries(weft_headless PUBLIC weft::heap_meter)

if(NOT WEFT_DESKTOP_LACKS)
  add_subdirectory(desktop)
endif()
