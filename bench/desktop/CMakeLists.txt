add_library(bench_trial STATIC trial.cpp)
target_compile_features(bench_trial PUBLIC cxx_std_23)

add_library(bench_weft_trial STATIC weft_trial.cpp)
target_link_libraries(bench_weft_trial PUBLIC bench_trial weft::screen weft::widgets)

foreach(program cards scenes)
  add_executable(${program}_bench ${program}.cpp)
  target_link_libraries(${program}_bench PRIVATE bench_weft_trial)
endforeach()

# Only `./dev bench desktop` and `./dev lint --full` install the peers.
find_package(PkgConfig REQUIRED)
function(add_peer name package)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET ${package})
  if(${name}_FOUND)
    add_executable(${name}_bench peers/${name}.cpp)
    target_link_libraries(${name}_bench PRIVATE bench_trial PkgConfig::${name})
    # Qt's headers insist on it.
    target_compile_options(${name}_bench PRIVATE -fPIC)
  endif()
endfunction()
add_peer(qt Qt6Widgets)
add_peer(imgui imgui)
