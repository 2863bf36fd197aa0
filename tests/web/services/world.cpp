// The services that reach beyond the app.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "probe.hpp"

namespace probe {

struct Seen {
  int status = 0;
  std::string url;
  std::vector<http::Header> headers;
  Bytes start;  ///< of the body
  std::size_t size = 0;
  std::uint32_t hash = 0;
};

namespace {

Async<Seen> summarised(Async<http::Response> work) {
  const http::Response response = co_await std::move(work);
  std::uint32_t hash = 0;
  for (const unsigned char byte : response.body) hash = (hash * 31) + byte;
  co_return Seen{.status = response.status,
                 .url = response.url,
                 .headers = response.headers,
                 .start = bytes_of(std::string_view(response.body).substr(0, 1000)),
                 .size = response.body.size(),
                 .hash = hash};
}

Async<Bytes> as_bytes(Async<std::string> work) { co_return bytes_of(co_await std::move(work)); }

Async<> save(std::string name, std::string bytes) {
  std::string path = co_await files::choose_save_path(std::move(name));
  co_await files::write(std::move(path), std::move(bytes));
}

Storage area(bool is_session) { return is_session ? session_storage : local_storage; }

}  // namespace

void offer_http(Job job) {
  js::expose("send", [=](std::string method, std::string url, std::vector<http::Header> headers,
                         const Bytes& body, double timeout, std::size_t limit) {
    job.start(saying_done(summarised(http::send({.method = std::move(method),
                                                 .url = std::move(url),
                                                 .headers = std::move(headers),
                                                 .body = text_of(body),
                                                 .timeout = timeout,
                                                 .size_limit = limit}))));
  });
  js::expose("get",
             [=](const std::string& url) { job.start(saying_done(summarised(http::get(url)))); });
}

void offer_files(Job job) {
  using Path = const std::string&;
  const auto start = [=](auto work) { job.start(saying_done(std::move(work))); };
  js::expose("choose", [=](std::vector<std::string> extensions) {
    start(files::choose_file(std::move(extensions)));
  });
  js::expose("read", [=](Path path, std::size_t limit) { start(files::read_text(path, limit)); });
  js::expose("read range", [=](Path path, std::uint64_t offset, std::size_t size) {
    start(as_bytes(files::read_range(path, offset, size)));
  });
  js::expose("preview", [=](Path path) { start(files::preview(path)); });
  js::expose("save", [=](Path name, const Bytes& bytes) { start(save(name, text_of(bytes))); });
  js::expose("write", [=](Path path) { start(files::write(path, "")); });
  js::expose("choose folder", [=] { start(files::choose_folder()); });
  js::expose("list", [=](Path path) { start(files::list(path)); });
  js::expose("open", [=](Path path) { start(files::open(path)); });
  js::expose("read log", [=](Path path) { start(files::read_log(path)); });
}

void offer_page(Job job) {
  say_each("location", [] { return location().address(); });
  say_each("visible", visible);
  say_each("online", online);
  js::expose("push", [](const std::string& address) { navigate(address); });
  js::expose("replace", [](const std::string& address) { navigate(address, History::replace); });
  js::expose("guard", [] { guard_close(true, [] {}); });
  js::expose("close", close_window);
  js::expose("back", go_back);
  js::expose("forward", go_forward);
  js::expose("href", [](const std::string& address) { return href_for(address); });
  js::expose("title", [](const std::string& text) { page_title(text); });
  js::expose("copy",
             [=](const std::string& text) { job.start(saying_done(clipboard::write(text))); });
  js::expose("paste", [=] { job.start(saying_done(clipboard::read())); });
}

void offer_storage() {
  using Key = const std::string&;
  js::expose("stored", [](bool session, Key key) { return area(session).get(key); });
  js::expose("store", [](bool session, Key key, const std::string& value) {
    return area(session).set(key, value);
  });
  js::expose("forget", [](bool session, Key key) { return area(session).remove(key); });

  const auto note = signal<std::string>();
  const StorageFailure failure = persist("note", note);
  say_each("note", note);
  js::expose("set note", [=](const std::string& text) { note.set(text); });
  js::expose("note failure", [=] { return failure().transform(&Failure::message); });
}

void offer_timers(Job job) {
  const auto latest = signal<Timer>();
  js::expose("after", [=](double wait, const std::string& word) {
    latest.set(after(wait, [=] { say("timer", word); }));
  });
  js::expose("every",
             [=](double period) { latest.set(every(period, [] { say("timer", now()); })); });
  js::expose("cancel timer", [=] { latest().cancel(); });
  js::expose("delay", [=](double wait) { job.start(saying_done(delay(wait))); });
  js::expose("now", now);
}

}  // namespace probe
