# _weft_advise_full(<app> <toolchain file> <output>)
#
# Given the output of a site's failed build, says if the `full` profile has what the app lacked.
function(_weft_advise_full app toolchain output)
  if(NOT toolchain MATCHES "toolchain_small\\.cmake$")
    return()
  endif()
  string(ASCII 27 escape)
  string(REGEX REPLACE "${escape}\\[[0-9;]*m" "" output "${output}")

  # Clang's words for a name that the library has left out, and the source line that it quotes.
  set(no_name "error: (no (type|member|template) named|unknown type name)")
  set(no_std "error: use of undeclared identifier 'std'\n[^\n]*std::")
  set(no_symbol "undefined symbol: ")
  set(locks "(recursive_|shared_)?(timed_)?mutex|(scoped|shared|unique)_lock")
  string(APPEND locks "|condition_variable(_any)?|(binary|counting)_semaphore|latch|barrier")
  set(threads "j?thread|this_thread|(shared_)?future|promise|packaged_task|async|stop_token")

  # Each feature, then its signs. The wrapped symbols are those of src/web/CMakeLists.txt.
  _weft_look_for("exceptions"
    "error: cannot use '(throw|try)' with exceptions disabled"
    "${no_symbol}(__cxa_(allocate_exception|throw|rethrow|begin_catch)|_Unwind_)")
  _weft_look_for("typeid or dynamic_cast" "error: use of (typeid|dynamic_cast) requires -frtti")
  _weft_look_for("mutexes" "${no_name} '(${locks})'( in namespace 'std'|\n)" "${no_std}(${locks})")
  _weft_look_for("threads" "${no_name} '(${threads})'( in namespace 'std'|\n)"
    "${no_std}(${threads})" "error: use of undeclared identifier 'this_thread'"
    "error: 'pthread\\.h' file not found" "${no_symbol}pthread_"
    "Could NOT find Threads" "unable to find library -lpthread")
  _weft_look_for("files"
    "error: implicit instantiation of undefined template 'std::basic_([io]?fstream|filebuf)<"
    "${no_name} '[a-z_]+' in namespace 'std::filesystem'" "${no_symbol}[^\n]*::filesystem::"
    "${no_symbol}__wrap___wasi_(fd_prestat_get|path_open)")
  _weft_look_for("the system's clocks" "${no_symbol}__wrap___wasi_(clock_time_get|poll_oneoff)")
  _weft_look_for("std::random_device" "${no_symbol}__wrap___wasi_random_get")

  if(features)
    list(JOIN features " and " features)
    message(NOTICE "weft: ${app} uses ${features}, which the small web profile lacks, "
      "so add the word FULL to weft_add_app(${app} ...).")
  endif()
endfunction()

# Adds <feature> to its caller's `features` if its caller's `output` matches one of the signs.
function(_weft_look_for feature)
  foreach(sign IN LISTS ARGN)
    if(output MATCHES "${sign}")
      list(APPEND features "${feature}")
      return(PROPAGATE features)
    endif()
  endforeach()
endfunction()
