# The `small` web profile: Clang and WASI's libc++, without exceptions.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(WEFT_CLANG clang++-22)
set(WEFT_WASI_PREFIX /usr CACHE PATH "Holds wasi-libc's include/wasm32-wasi and lib/wasm32-wasi")
# A project's checks of the compiler read this file again.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES WEFT_CLANG WEFT_WASI_PREFIX)

block(PROPAGATE llvm_prefix)
  set(missing "")
  if(EXISTS ${WEFT_CLANG})
    file(REAL_PATH ${WEFT_CLANG} llvm_prefix)
    cmake_path(GET llvm_prefix PARENT_PATH llvm_prefix)
    cmake_path(GET llvm_prefix PARENT_PATH llvm_prefix)
    foreach(part IN ITEMS bin/llvm-ar bin/wasm-ld
        lib/wasm32-wasi/libc++.a lib/wasm32-wasi/libc++abi.a)
      if(NOT EXISTS ${llvm_prefix}/${part})
        list(APPEND missing ${llvm_prefix}/${part})
      endif()
    endforeach()
  else()
    list(APPEND missing clang++-22)
  endif()
  if(NOT EXISTS ${WEFT_WASI_PREFIX}/lib/wasm32-wasi/libc.a)
    list(APPEND missing wasi-libc)
  endif()
  if(missing)
    list(JOIN missing " and " missing)
    message(FATAL_ERROR " A site cannot be built without ${missing}. "
      "'weft doctor' says what to install.")
  endif()
endblock()

set(CMAKE_C_COMPILER ${llvm_prefix}/bin/clang)
set(CMAKE_CXX_COMPILER ${WEFT_CLANG})
set(CMAKE_AR ${llvm_prefix}/bin/llvm-ar)
set(CMAKE_RANLIB ${llvm_prefix}/bin/llvm-ranlib)
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -idirafter ${WEFT_WASI_PREFIX}/include/wasm32-wasi")
string(JOIN " " CMAKE_CXX_FLAGS_INIT
  -fno-exceptions -fno-rtti -nostdlibinc
  -isystem ${llvm_prefix}/include/wasm32-wasi/c++/v1
  -idirafter ${WEFT_WASI_PREFIX}/include/wasm32-wasi)
set(CMAKE_BUILD_TYPE_INIT MinSizeRel)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET wasm32-wasip1)
  set(CMAKE_${language}_FLAGS_MINSIZEREL_INIT -flto)
  # Unoptimised code is slow to load, and its frames would not fit the stack.
  set(CMAKE_${language}_FLAGS_DEBUG_INIT -O1)
endforeach()
# The stack holds the 1,000 levels of nesting that the runtime allows. It comes first in memory, so
# that overflowing it traps instead of overwriting data.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT
  -mexec-model=reactor --no-wasm-opt
  -B${llvm_prefix}/lib/wasm32-wasi -L${llvm_prefix}/lib/wasm32-wasi
  -B${WEFT_WASI_PREFIX}/lib/wasm32-wasi -L${WEFT_WASI_PREFIX}/lib/wasm32-wasi
  -Wl,--stack-first,-z,stack-size=524288)
