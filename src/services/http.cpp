#include <weft/services/http.hpp>

#include <algorithm>

#include <weft/base/lower_case.hpp>
#include <weft/base/utf8.hpp>
#include <weft/services/ask.hpp>
#include <weft/services/demand.hpp>

namespace weft::http {
namespace {

using Kind = Failure::Kind;

/// As RFC 9110 defines the names of methods and headers.
bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char byte) {
    return byte > ' ' && byte < '\x7F' && !std::string_view("\"(),/:;<=>?@[\\]{}").contains(byte);
  });
}

bool has_controls(std::string_view text, unsigned char allowed = ' ') {
  return std::ranges::any_of(
      text, [&](unsigned char byte) { return (byte < ' ' && byte != allowed) || byte == 0x7F; });
}

/// What hosts would treat differently, or as more than the one thing that it is, is refused here.
const char* fault_of(const Request& request) {
  const std::string method = in_lower_case(request.method);
  const std::string_view url = request.url;
  const std::size_t colon = url.find_first_of(":/?#");
  const bool has_scheme = colon != std::string_view::npos && url[colon] == ':';
  const std::string scheme = has_scheme ? in_lower_case(url.substr(0, colon)) : "http";

  if (!is_token(method)) return "the method is not a word";
  if ((method == "get" || method == "head") && !request.body.empty()) {
    return "a GET or HEAD request has no body";
  }
  if (url.empty() || has_controls(url) || !is_utf8(url)) {
    return "the URL is empty, or has a control character or invalid UTF-8";
  }
  if (scheme != "http" && scheme != "https") return "the URL is neither http nor https";
  for (const auto& [name, value] : request.headers) {
    if (!is_token(name)) return "a header's name is not a word";
    if (has_controls(value, '\t')) return "a header's value has a line end or control character";
  }
  return nullptr;
}

}  // namespace

std::optional<std::string> Response::header(std::string_view name) const {
  const std::string wanted = in_lower_case(name);
  std::optional<std::string> joined;
  for (const Header& each : headers) {
    if (each.name == wanted) joined = joined ? concat(*joined, ", ", each.value) : each.value;
  }
  return joined;
}

Async<Response> send(Request request) {
  if (const char* fault = fault_of(request)) co_return Failure{Kind::invalid_argument, fault};
  for (char& byte : request.method) {
    if (byte >= 'a' && byte <= 'z') byte -= 'a' - 'A';
  }
  detail::demand<detail::Service::http>();
  detail::Question question =
      detail::question(port::http_send, std::move(request.method), std::move(request.url),
                       std::move(request.body), request.size_limit);
  for (auto& [name, value] : request.headers) {
    question.fields.push_back(std::move(name));
    question.fields.push_back(std::move(value));
  }
  question.timeout = request.timeout;

  port::Answer answer = co_await ask(std::move(question));
  Response response{.status = static_cast<int>(detail::whole_number(answer.at(0))),
                    .url = std::move(answer.at(1)),
                    .body = std::move(answer.at(2))};
  for (std::size_t index = 3; index + 1 < answer.size(); index += 2) {
    response.headers.push_back({std::move(answer[index]), std::move(answer[index + 1])});
  }
  co_return response;
}

Async<Response> fetch(Request request) {
  Response response = co_await send(std::move(request));
  if (response.ok()) co_return response;
  const int status = response.status;
  const Kind kind = status == 404 || status == 410   ? Kind::not_found
                    : status == 401 || status == 403 ? Kind::permission_denied
                                                     : Kind::rejected;
  co_return Failure{kind, concat("the server answered ", status)};
}

Async<Response> get(std::string url) { return fetch({.url = std::move(url)}); }

Async<Response> post(std::string url, std::string body, std::string content_type) {
  return fetch({.method = "POST",
                .url = std::move(url),
                .headers = {{"Content-Type", std::move(content_type)}},
                .body = std::move(body)});
}

}  // namespace weft::http
