// The WASI calls behind printf and std::cout, so that they reach the console. They are linked only
// into an app that uses them.

#include <unistd.h>
#include <wasi/api.h>

#include <cstddef>
#include <span>

#include <weft/base/error.hpp>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

[[clang::import_module("weft"), clang::import_name("print")]] void weft_print(const void* text,
                                                                              std::size_t size,
                                                                              bool is_error);

int __imported_wasi_snapshot_preview1_fd_write(int fd, const __wasi_ciovec_t* pieces,
                                               std::size_t count, std::size_t* written) {
  *written = 0;
  for (const __wasi_ciovec_t& piece : std::span(pieces, count)) {
    weft_print(piece.buf, piece.buf_len, fd == STDERR_FILENO);
    *written += piece.buf_len;
  }
  return __WASI_ERRNO_SUCCESS;
}

// A terminal's answer, so that each line is written at once.
int __imported_wasi_snapshot_preview1_fd_fdstat_get(int /*fd*/, __wasi_fdstat_t* status) {
  *status = {.fs_filetype = __WASI_FILETYPE_CHARACTER_DEVICE};
  return __WASI_ERRNO_SUCCESS;
}

int __imported_wasi_snapshot_preview1_fd_read(int /*fd*/, int /*pieces*/, int /*count*/,
                                              std::size_t* read) {
  *read = 0;
  return __WASI_ERRNO_SUCCESS;
}

int __imported_wasi_snapshot_preview1_fd_seek(int /*fd*/, __wasi_filedelta_t /*offset*/,
                                              int /*whence*/, int /*position*/) {
  return __WASI_ERRNO_SPIPE;
}

int __imported_wasi_snapshot_preview1_fd_close(int /*fd*/) { return __WASI_ERRNO_SUCCESS; }

// The C++ library looks for a locale in the environment. A page's is empty.
int __imported_wasi_snapshot_preview1_environ_sizes_get(std::size_t* count, std::size_t* size) {
  *count = *size = 0;
  return __WASI_ERRNO_SUCCESS;
}

int __imported_wasi_snapshot_preview1_environ_get(int /*pointers*/, int /*text*/) {
  return __WASI_ERRNO_SUCCESS;
}

[[noreturn]] void __imported_wasi_snapshot_preview1_proc_exit(int /*status*/) {
  weft::fail("abort: the app called exit");
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
