#include "outgoing.hpp"

#include <algorithm>

#include <weft/services/url.hpp>

#include "curl.hpp"
#include "refusal.hpp"
#include "scheme.hpp"

namespace weft::system {
namespace {

constexpr int most_redirects = 20;

/// A browser takes spaces and accents in a URL, and escapes those that follow the host.
std::string escaped(std::string_view reference) {
  reference = reference.substr(0, reference.find('#'));
  const std::size_t slash = reference.find_first_of("/?");
  const bool has_host =
      slash != std::string_view::npos && reference.substr(slash).starts_with("//");
  const std::size_t path =
      has_host ? std::min(reference.find_first_of("/?", slash + 2), reference.size()) : 0;

  std::string made(reference.substr(0, path));
  for (const char byte : reference.substr(path)) {
    const bool is_plain = byte > ' ' && byte < '\x7F' && byte != '"' && byte != '<' && byte != '>';
    made += is_plain ? std::string(1, byte) : url_encode({&byte, 1});
  }
  return made;
}

/// Empty if it has none.
std::string part_of(CURLU* url, CURLUPart part, unsigned flags = 0) {
  char* text = nullptr;
  curl().url_get(url, part, &text, flags);
  const CurlOwned<char, &Curl::free> owned(text);
  return text ? text : "";
}

}  // namespace

Outgoing::Outgoing(const Pending& request)
    : method(request.fields.at(0)), body(request.fields.at(2)) {
  for (std::size_t index = 4; index + 1 < request.fields.size(); index += 2) {
    headers.push_back({request.fields[index], request.fields[index + 1]});
  }
  // A wrong one would have the server read the body as a second request.
  for (const std::string_view framing : {"content-length", "transfer-encoding"}) {
    if (has_header(framing)) {
      throw Refusal(Kind::invalid_argument, concat("an app may not set the header ", framing));
    }
  }
  go_to(request.fields[1], Kind::invalid_argument);
}

void Outgoing::redirect(long status, std::string_view location) {
  if (++redirects_ > most_redirects) {
    throw Refusal(Kind::network, concat(url, ": more than ", most_redirects, " redirects"));
  }
  const std::string origin_before = origin_;
  go_to(location, Kind::network);
  if (origin_ != origin_before) {
    drop_headers({"authorization", "cookie", "host", "proxy-authorization"});
  }
  if (status == 303 ? method != "GET" && method != "HEAD" : status < 303 && method == "POST") {
    method = "GET";
    body = {};
    drop_headers({"content-encoding", "content-language", "content-location", "content-type"});
  }
}

void Outgoing::go_to(std::string_view reference, Kind on_fault) {
  // A fault does not quote the reference, which may hold a password.
  const std::string subject = url.empty() ? "the URL" : url + " redirects to a URL that";
  const CurlOwned<CURLU, &Curl::url_cleanup> parsed(curl().url());
  if (!parsed) throw std::bad_alloc();
  for (const std::string& step : {url, escaped(reference)}) {
    if (step.empty()) continue;
    const CURLUcode error =
        curl().url_set(parsed.get(), CURLUPART_URL, step.c_str(), CURLU_NON_SUPPORT_SCHEME);
    if (error) {
      throw Refusal(
          on_fault,
          concat(subject, " is not a whole http or https URL: ", curl().url_strerror(error)));
    }
  }

  const auto part = [&](CURLUPart which) { return part_of(parsed.get(), which); };
  const std::string scheme = part(CURLUPART_SCHEME);
  if (scheme != "http" && scheme != "https") {
    throw Refusal(on_fault, subject + " is neither http nor https");
  }
  if (!part(CURLUPART_USER).empty() || !part(CURLUPART_PASSWORD).empty()) {
    throw Refusal(on_fault, subject + " has a user or password in it");
  }
  url = part(CURLUPART_URL);
  origin_ = concat(scheme, "://", in_lower_case(part(CURLUPART_HOST)), ':',
                   part_of(parsed.get(), CURLUPART_PORT, CURLU_DEFAULT_PORT));
}

bool Outgoing::has_header(std::string_view lower_name) const {
  return std::ranges::contains(
      headers, lower_name, [](const http::Header& header) { return in_lower_case(header.name); });
}

void Outgoing::drop_headers(std::initializer_list<std::string_view> lower_names) {
  std::erase_if(headers, [&](const http::Header& header) {
    return std::ranges::contains(lower_names, in_lower_case(header.name));
  });
}

}  // namespace weft::system
