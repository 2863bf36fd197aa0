# The `small` web profile: Clang and WASI's libc++, without exceptions.
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

find_program(WEFT_CLANG clang++-22 REQUIRED)
file(REAL_PATH ${WEFT_CLANG} llvm_prefix)
cmake_path(GET llvm_prefix PARENT_PATH llvm_prefix)
cmake_path(GET llvm_prefix PARENT_PATH llvm_prefix)
set(WEFT_WASI_PREFIX /usr CACHE PATH "Holds wasi-libc's include/wasm32-wasi and lib/wasm32-wasi")

set(CMAKE_CXX_COMPILER ${WEFT_CLANG})
set(CMAKE_AR ${llvm_prefix}/bin/llvm-ar)
set(CMAKE_RANLIB ${llvm_prefix}/bin/llvm-ranlib)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasip1)
string(JOIN " " CMAKE_CXX_FLAGS_INIT
  -fno-exceptions -fno-rtti -nostdlibinc
  -isystem ${llvm_prefix}/include/wasm32-wasi/c++/v1
  -idirafter ${WEFT_WASI_PREFIX}/include/wasm32-wasi)
# Unoptimised code is slow to load, and its frames would not fit the stack.
set(CMAKE_BUILD_TYPE_INIT MinSizeRel)
set(CMAKE_CXX_FLAGS_MINSIZEREL_INIT -flto)
set(CMAKE_CXX_FLAGS_DEBUG_INIT -O1)
# The stack holds the 1,000 levels of nesting that the runtime allows. It comes first in memory, so
# that overflowing it traps instead of overwriting data.
string(JOIN " " CMAKE_EXE_LINKER_FLAGS_INIT
  -mexec-model=reactor --no-wasm-opt
  -B${llvm_prefix}/lib/wasm32-wasi -L${llvm_prefix}/lib/wasm32-wasi
  -B${WEFT_WASI_PREFIX}/lib/wasm32-wasi -L${WEFT_WASI_PREFIX}/lib/wasm32-wasi
  -Wl,--stack-first,-z,stack-size=524288)
