#include "curl.hpp"

#include <dlfcn.h>

#include <weft/base/format.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

void* loaded(void* address) {
  if (!address) throw Refusal(Kind::unavailable, concat("HTTP needs libcurl: ", dlerror()));
  return address;
}

}  // namespace

Curl::Symbol Curl::find(const char* name) {
  static void* const library = loaded(dlopen("libcurl.so.4", RTLD_NOW));
  return {loaded(dlsym(library, name))};
}

const Curl& curl() {
  static const Curl functions = [] {
    const Curl found;
    if (const CURLcode error = found.global_init(CURL_GLOBAL_DEFAULT)) {
      throw Refusal(Kind::unavailable, concat("libcurl failed: ", found.easy_strerror(error)));
    }
    return found;
  }();
  return functions;
}

}  // namespace weft::system
