#pragma once

#include <curl/curl.h>

#include <memory>

namespace weft::system {

/// libcurl's functions. It brings some thirty libraries with it, so it is loaded and not linked.
class Curl {
  struct Symbol {
    template <class Function>
    operator Function*() const {
      return reinterpret_cast<Function*>(address);
    }

    void* address;
  };

  static Symbol find(const char* name);

 public:
  decltype(&curl_global_init) global_init = find("curl_global_init");
  decltype(&curl_free) free = find("curl_free");

  decltype(&curl_easy_init) easy_init = find("curl_easy_init");
  decltype(&curl_easy_cleanup) easy_cleanup = find("curl_easy_cleanup");
  decltype(&curl_easy_getinfo) easy_getinfo = find("curl_easy_getinfo");
  decltype(&curl_easy_setopt) easy_setopt = find("curl_easy_setopt");
  decltype(&curl_easy_strerror) easy_strerror = find("curl_easy_strerror");

  decltype(&curl_multi_init) multi_init = find("curl_multi_init");
  decltype(&curl_multi_cleanup) multi_cleanup = find("curl_multi_cleanup");
  decltype(&curl_multi_add_handle) multi_add_handle = find("curl_multi_add_handle");
  decltype(&curl_multi_remove_handle) multi_remove_handle = find("curl_multi_remove_handle");
  decltype(&curl_multi_info_read) multi_info_read = find("curl_multi_info_read");
  decltype(&curl_multi_perform) multi_perform = find("curl_multi_perform");
  decltype(&curl_multi_poll) multi_poll = find("curl_multi_poll");
  decltype(&curl_multi_setopt) multi_setopt = find("curl_multi_setopt");
  decltype(&curl_multi_strerror) multi_strerror = find("curl_multi_strerror");

  decltype(&curl_slist_append) slist_append = find("curl_slist_append");
  decltype(&curl_slist_free_all) slist_free_all = find("curl_slist_free_all");

  decltype(&curl_url) url = find("curl_url");
  decltype(&curl_url_cleanup) url_cleanup = find("curl_url_cleanup");
  decltype(&curl_url_get) url_get = find("curl_url_get");
  decltype(&curl_url_set) url_set = find("curl_url_set");
  decltype(&curl_url_strerror) url_strerror = find("curl_url_strerror");
};

/// Loads it on first use, for good, or throws a `Refusal`.
const Curl& curl();

/// Owns what libcurl has made. `Release` is the member of `Curl` that frees it.
template <auto Release>
struct CurlDeleter {
  void operator()(auto* made) const { (curl().*Release)(made); }
};

template <class T, auto Release>
using CurlOwned = std::unique_ptr<T, CurlDeleter<Release>>;

}  // namespace weft::system
