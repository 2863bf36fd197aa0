find_package(Threads REQUIRED)

weft_module(document_driver SOURCES cleanup_tally.cpp document_driver.cpp mounted_app.cpp
  USES spec document)
target_link_libraries(weft_document_driver PRIVATE Threads::Threads)

weft_module(headless SOURCES headless.cpp USES document_driver)
# Lets the retained metrics and the allocation count see the app's own heap.
target_link_libraries(weft_headless PUBLIC weft::heap_meter)

add_subdirectory(desktop)
add_subdirectory(web)
