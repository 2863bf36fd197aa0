#pragma once

#include <exception>
#include <optional>
#include <string>

#include "curl.hpp"
#include "outgoing.hpp"

namespace weft::system {

/// One `port::http_send`, as a series of libcurl exchanges: one, and another for each redirect.
class Transfer {
 public:
  /// `authorities` is a file of the certificates to trust, or empty for the system's.
  Transfer(Request request, const std::string& authorities);
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer() = default;

  CURL* handle() const { return handle_.get(); }
  Pending& request() const { return *request_; }

  /// Replies, or throws. False if it was redirected instead, and its handle is ready to go again.
  bool conclude(CURLcode result);

 private:
  struct Incoming {
    long status = 0;
    http::Response response;
    std::size_t heading_size = 0;
    bool has_heading = false;
    std::uint64_t expected_size = 0;  ///< zero if it is not known
    std::optional<std::string> redirect;
  };

  template <void (Transfer::*Receive)(std::string_view)>
  static std::size_t receive(char* bytes, std::size_t size, std::size_t count, void* self) noexcept;

  void set(CURLoption option, auto value);
  void prepare();
  void add_header_line(const std::string& line);
  void receive_heading(std::string_view line);
  void end_heading();
  void receive_body(std::string_view bytes);
  void require_room(std::uint64_t size) const;

  Request request_;
  Outgoing outgoing_;
  Incoming incoming_;
  std::exception_ptr thrown_;  ///< by a callback, which must not unwind through libcurl
  char error_[CURL_ERROR_SIZE] = {};
  CurlOwned<curl_slist, &Curl::slist_free_all> header_lines_;
  CurlOwned<CURL, &Curl::easy_cleanup> handle_;
};

}  // namespace weft::system
