# The `full` web profile: Emscripten's compiler and libraries, with exceptions. Its JavaScript runtime
# is left out: src/web/system_full.cpp stands in for it, so that one executor serves both profiles.

find_program(WEFT_EMSCRIPTEN em++ PATHS $ENV{EMSDK}/upstream/emscripten NO_CMAKE_FIND_ROOT_PATH
  DOC "The em++ of Emscripten 4")
# A project's checks of the compiler read this file again.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WEFT_EMSCRIPTEN)

block(PROPAGATE emscripten)
  set(problem "there is no em++ on PATH or under EMSDK")
  if(WEFT_EMSCRIPTEN)
    file(REAL_PATH ${WEFT_EMSCRIPTEN} emscripten)
    cmake_path(GET emscripten PARENT_PATH emscripten)
    set(version "of an unknown version")
    if(EXISTS ${emscripten}/emscripten-version.txt)
      file(READ ${emscripten}/emscripten-version.txt version)
      string(REGEX MATCH "[0-9.]+" version "${version}")
    endif()
    set(problem "${WEFT_EMSCRIPTEN} is ${version}")
  endif()
  if(NOT version MATCHES "^4\\.")
    # So that the next try finds the one that is installed meanwhile.
    unset(WEFT_EMSCRIPTEN CACHE)
    message(FATAL_ERROR
      " An app marked FULL needs Emscripten 4, but ${problem}. To install it:\n"
      "   micromamba create -y -p ~/emscripten -c conda-forge emscripten=4.0.9\n"
      "   export PATH=\"$PATH:$HOME/emscripten/bin\"")
  endif()
endblock()
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)

# Its own Binaryen is sure to read what its compiler writes.
if(NOT WEFT_WASM_OPT)
  execute_process(COMMAND ${emscripten}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE)
  find_program(WEFT_WASM_OPT wasm-opt HINTS ${binaryen}/bin)
endif()
set(WEFT_WASM_FEATURES --enable-exception-handling)

set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_BUILD_TYPE_INIT MinSizeRel)
foreach(language C CXX)
  # Exceptions may pass through C, as from a callback.
  set(CMAKE_${language}_FLAGS_INIT -fwasm-exceptions)
  set(CMAKE_${language}_FLAGS_MINSIZEREL_INIT -flto)
  set(CMAKE_${language}_FLAGS_DEBUG_INIT -O1)
endforeach()
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT
  # The linker's module as it is, whose files are in its own memory.
  --oformat=bare -Wno-experimental --no-entry -sSTANDALONE_WASM -sWASMFS -sALLOW_MEMORY_GROWTH
  # Emscripten compiles its libraries anew for each choice here, so both modes make the same one.
  # The app's own code is still optimised as it is linked.
  -fno-lto -sASSERTIONS=0 -sAUTO_NATIVE_LIBRARIES=0
  # As much as Linux gives. It comes first in memory, so that overflowing it traps.
  -sSTACK_SIZE=8MB -Wl,--stack-first)
