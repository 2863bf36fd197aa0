find_package(Threads REQUIRED)

weft_module(headless SOURCES cleanup_tally.cpp headless.cpp mounted_app.cpp USES spec document)
# Lets the retained metrics and the allocation count see the app's own heap.
target_link_libraries(weft_headless PUBLIC weft::heap_meter PRIVATE Threads::Threads)

add_subdirectory(web)
