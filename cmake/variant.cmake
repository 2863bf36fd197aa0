# Names the variant of Weft's libraries that this build tree needs.

option(WEFT_DEVELOPMENT "Run specs, count work, and name source lines in errors" ON)

block()
  set(platform native)
  set(web OFF)
  if(WASI)
    set(platform small)
    set(web ON)
  elseif(EMSCRIPTEN)
    set(platform full)
    set(web ON)
  endif()
  set(WEFT_PLATFORM ${platform} CACHE INTERNAL "native, or the web profile small or full")
  set(WEFT_WEB ${web} CACHE INTERNAL "Whether this tree compiles to WebAssembly")

  set(mode release)
  if(WEFT_DEVELOPMENT)
    set(mode dev)
  endif()
  # Code that is optimised as it is linked can be read only by the same release of its compiler.
  string(REGEX MATCH "^[0-9]+\\.[0-9]+" release "${CMAKE_CXX_COMPILER_VERSION}")
  string(TOLOWER "${platform}-${mode}-${CMAKE_CXX_COMPILER_ID}-${release}" variant)
  set(WEFT_VARIANT ${variant} CACHE INTERNAL "What libraries must share with the apps that use them")
endblock()
