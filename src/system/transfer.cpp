#include "transfer.hpp"

#include <algorithm>

#include <weft/services/request.hpp>

#include "refusal.hpp"
#include "scheme.hpp"

namespace weft::system {
namespace {

/// As in Chromium.
constexpr std::size_t largest_heading = std::size_t{256} << 10;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blank = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blank), text.size()));
  return text.substr(0, text.find_last_not_of(blank) + 1);
}

}  // namespace

template <void (Transfer::*Receive)(std::string_view)>
std::size_t Transfer::receive(char* bytes, std::size_t size, std::size_t count,
                              void* self) noexcept {
  auto& transfer = *static_cast<Transfer*>(self);
  try {
    (transfer.*Receive)({bytes, size * count});
    return size * count;
  } catch (...) {
    transfer.thrown_ = std::current_exception();
    return CURL_WRITEFUNC_ERROR;
  }
}

void Transfer::set(CURLoption option, auto value) {
  if (const CURLcode error = curl().easy_setopt(handle(), option, value)) {
    throw Refusal(Kind::unavailable, concat("libcurl failed: ", curl().easy_strerror(error)));
  }
}

Transfer::Transfer(Request request, const std::string& authorities)
    : request_(std::move(request)), outgoing_(*request_), handle_(curl().easy_init()) {
  if (!handle_) throw std::bad_alloc();
  set(CURLOPT_ERRORBUFFER, error_);
  set(CURLOPT_NOSIGNAL, 1L);
  // Cancelling would otherwise wait for a slow look-up of the host's name, and stall the rest.
  set(CURLOPT_QUICK_EXIT, 1L);
  set(CURLOPT_USERAGENT, "Weft");
  // Part of a compressed body could not be decoded.
  set(CURLOPT_ACCEPT_ENCODING, outgoing_.has_header("range") ? "identity" : "");
  set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
  set(CURLOPT_HEADERFUNCTION, &receive<&Transfer::receive_heading>);
  set(CURLOPT_HEADERDATA, this);
  set(CURLOPT_WRITEFUNCTION, &receive<&Transfer::receive_body>);
  set(CURLOPT_WRITEDATA, this);
  if (!authorities.empty()) set(CURLOPT_CAINFO, authorities.c_str());
  prepare();
}

void Transfer::prepare() {
  incoming_ = {};
  const std::string& method = outgoing_.method;
  set(CURLOPT_URL, outgoing_.url.c_str());
  set(CURLOPT_CUSTOMREQUEST, method.c_str());
  if (method == "HEAD") {
    set(CURLOPT_NOBODY, 1L);
  } else if (!outgoing_.body.empty() || method == "POST" || method == "PUT") {
    set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(outgoing_.body.size()));
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its size has just been given.
    set(CURLOPT_POSTFIELDS, outgoing_.body.data());
  } else {
    set(CURLOPT_HTTPGET, 1L);
  }

  // To libcurl, "Name:" leaves out a header of its own, and "Name;" is one with no value.
  header_lines_.reset();
  for (const auto& [name, value] : outgoing_.headers) {
    add_header_line(trimmed(value).empty() ? name + ';' : concat(name, ": ", trimmed(value)));
  }
  if (!outgoing_.has_header("content-type")) add_header_line("Content-Type:");
  if (!outgoing_.has_header("expect")) add_header_line("Expect:");
  set(CURLOPT_HTTPHEADER, header_lines_.get());
}

void Transfer::add_header_line(const std::string& line) {
  curl_slist* first = curl().slist_append(header_lines_.get(), line.c_str());
  if (!first) throw std::bad_alloc();
  if (!header_lines_) header_lines_.reset(first);
}

void Transfer::receive_heading(std::string_view line) {
  incoming_.heading_size += line.size();
  if (incoming_.heading_size > largest_heading) {
    throw Refusal(Kind::network, outgoing_.url + ": the headers have more than 256 KiB");
  }
  if (incoming_.has_heading) return;  // It is a trailer.

  std::vector<http::Header>& headers = incoming_.response.headers;
  const std::size_t colon = line.find(':');
  if (line.starts_with("HTTP/")) {
    headers.clear();
  } else if (trimmed(line).empty()) {
    end_heading();
  } else if (line.starts_with(' ') || line.starts_with('\t')) {
    if (!headers.empty()) headers.back().value += concat(' ', trimmed(line));
  } else if (colon != std::string_view::npos) {
    headers.emplace_back(in_lower_case(line.substr(0, colon)),
                         std::string(trimmed(line.substr(colon + 1))));
  }
}

void Transfer::end_heading() {
  long& status = incoming_.status;
  curl().easy_getinfo(handle(), CURLINFO_RESPONSE_CODE, &status);
  if (status < 200) return;  // The real heading follows.
  incoming_.has_heading = true;

  const http::Response& response = incoming_.response;
  if ((status >= 301 && status <= 303) || status == 307 || status == 308) {
    incoming_.redirect = response.header("location");
  }
  // An encoded body's stated length is not that of what arrives.
  const bool has_body = outgoing_.method != "HEAD" && status != 204 && status != 304;
  if (incoming_.redirect || !has_body || response.header("content-encoding")) return;
  incoming_.expected_size = detail::whole_number(response.header("content-length").value_or(""));
  require_room(incoming_.expected_size);
}

void Transfer::receive_body(std::string_view bytes) {
  if (incoming_.redirect) return;
  std::string& body = incoming_.response.body;
  require_room(body.size() + bytes.size());
  if (body.empty()) body.reserve(incoming_.expected_size);
  body += bytes;
  request_->report_progress(body.size(), incoming_.expected_size);
}

void Transfer::require_room(std::uint64_t size) const {
  const std::uint64_t limit = request_->number(3);
  if (size <= limit) return;
  throw Refusal(Kind::resource_limit, concat("the response has more than ", limit, " bytes"));
}

bool Transfer::conclude(CURLcode result) {
  if (thrown_) std::rethrow_exception(thrown_);
  if (result != CURLE_OK) {
    throw Refusal(Kind::network,
                  concat(outgoing_.url, ": ", *error_ ? error_ : curl().easy_strerror(result)));
  }
  if (!incoming_.has_heading) {
    throw Refusal(Kind::network, outgoing_.url + ": the response ended within its headers");
  }
  if (incoming_.redirect) {
    outgoing_.redirect(incoming_.status, *incoming_.redirect);
    prepare();
    return false;
  }

  http::Response& response = incoming_.response;
  port::Answer answer =
      fields_of(concat(incoming_.status), outgoing_.url, std::move(response.body));
  for (auto& [name, value] : response.headers) {
    answer.push_back(std::move(name));
    answer.push_back(std::move(value));
  }
  request_->send({.fields = std::move(answer)});
  return true;
}

}  // namespace weft::system
