add_subdirectory(base)
add_subdirectory(view)

if(NOT WASI)
endif()
