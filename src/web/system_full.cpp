// What Emscripten's libraries expect of its JavaScript runtime, or of WASI. The page gives only the
// clocks and random numbers, in port/full/system.js.

#include <unistd.h>
#include <wasi/api.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <exception>
#include <span>

#include <weft/base/uncaught.hpp>

using weft::detail::poison;

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-*)
extern "C" {

[[clang::import_module("weft"), clang::import_name("print")]] void weft_print(const void* text,
                                                                              std::size_t size,
                                                                              bool is_error);
[[clang::import_module("weft"), clang::import_name("now")]] double weft_now(bool is_steady);
[[clang::import_module("weft"), clang::import_name("random")]] std::uint32_t weft_random();

void __wasm_call_ctors();

/// The module's entry point. Emscripten's own would not say what a global's constructor threw.
void _initialize() {
  std::set_terminate([] {
    poison({"abort: std::terminate was called, as when an exception leaves a noexcept function"});
  });
  weft::detail::or_poison(__wasm_call_ctors);
}

void abort() { poison({"abort: the app called abort, or the C++ library gave up"}); }

void __wasi_proc_exit(__wasi_exitcode_t /*status*/) { poison({"abort: the app called exit"}); }

// The file system passes on only the standard streams.
__wasi_errno_t imported__wasi_fd_write(__wasi_fd_t fd, const __wasi_ciovec_t* pieces,
                                       std::size_t count, __wasi_size_t* written) {
  *written = 0;
  for (const __wasi_ciovec_t& piece : std::span(pieces, count)) {
    weft_print(piece.buf, piece.buf_len, fd == STDERR_FILENO);
    *written += piece.buf_len;
  }
  return __WASI_ERRNO_SUCCESS;
}

__wasi_errno_t imported__wasi_fd_read(__wasi_fd_t /*fd*/, const __wasi_iovec_t* /*pieces*/,
                                      std::size_t /*count*/, __wasi_size_t* read) {
  *read = 0;
  return __WASI_ERRNO_SUCCESS;
}

__wasi_errno_t __wasi_clock_time_get(__wasi_clockid_t clock, __wasi_timestamp_t /*precision*/,
                                     __wasi_timestamp_t* nanoseconds) {
  // A date's nanoseconds are too many for a double.
  const double microseconds = weft_now(clock != __WASI_CLOCKID_REALTIME) * 1000;
  *nanoseconds = static_cast<__wasi_timestamp_t>(microseconds) * 1000;
  return __WASI_ERRNO_SUCCESS;
}

__wasi_errno_t __wasi_clock_res_get(__wasi_clockid_t /*clock*/, __wasi_timestamp_t* nanoseconds) {
  *nanoseconds = 1'000'000;  // Browsers blur their clocks, some by this much.
  return __WASI_ERRNO_SUCCESS;
}

__wasi_errno_t __wasi_random_get(std::uint8_t* bytes, __wasi_size_t size) {
  std::uint32_t bits = 0;
  for (std::size_t at = 0; at < size; ++at, bits >>= 8) {
    if (at % sizeof bits == 0) bits = weft_random();
    bytes[at] = static_cast<std::uint8_t>(bits);
  }
  return __WASI_ERRNO_SUCCESS;
}

// A page's environment is empty.
__wasi_errno_t __wasi_environ_sizes_get(__wasi_size_t* count, __wasi_size_t* size) {
  *count = *size = 0;
  return __WASI_ERRNO_SUCCESS;
}

__wasi_errno_t __wasi_environ_get(std::uint8_t** /*pointers*/, std::uint8_t* /*text*/) {
  return __WASI_ERRNO_SUCCESS;
}

// There is no shell.
int _emscripten_system(const char* command) { return command ? -ENOSYS : 0; }

// The executor keeps no view of the memory.
void emscripten_notify_memory_growth(std::size_t /*memory*/) {}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, misc-use-internal-*)
