#include <weft/services/page.hpp>

#include <tuple>
#include <vector>

#include <weft/base/utf8.hpp>
#include <weft/reactive/effect.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/services/ask.hpp>
#include <weft/services/preferences.hpp>

namespace weft {
namespace {

/// `otherwise` is for a host that cannot say.
bool watched_flag(detail::Handle& slot, port::Operation get, port::Operation watch,
                  std::initializer_list<std::string_view> fields = {}, bool otherwise = true) {
  return Readable<bool>(detail::shared(slot, [&] {
    const Result<port::Answer> first = detail::call(get, fields);
    const auto flag = signal(first ? first->at(0) == "true" : otherwise);
    detail::listen({.operation = watch, .fields = fields}, [flag](port::Reply& reply) {
      if (reply.kind == port::Reply::Kind::more) flag.set(reply.fields.at(0) == "true");
    });
    return flag.handle();
  }))();
}

bool preferred(detail::Handle& slot, std::string_view name) {
  return watched_flag(slot, port::preference_get, port::preference_watch, {name}, false);
}

}  // namespace

bool visible() {
  static constinit thread_local detail::Handle slot{};
  return watched_flag(slot, port::page_visible, port::page_watch_visible);
}

bool online() {
  static constinit thread_local detail::Handle slot{};
  return watched_flag(slot, port::page_online, port::page_watch_online);
}

bool prefers_dark() {
  static constinit thread_local detail::Handle slot{};
  return preferred(slot, "dark");
}

bool prefers_high_contrast() {
  static constinit thread_local detail::Handle slot{};
  return preferred(slot, "high-contrast");
}

bool prefers_reduced_motion() {
  static constinit thread_local detail::Handle slot{};
  return preferred(slot, "reduced-motion");
}

void page_title(Prop<std::string> text) {
  using Titles = std::vector<detail::Handle>;
  static constinit thread_local detail::Handle slot{};
  const Signal<Titles> titles(detail::shared(slot, [] { return signal(Titles()).handle(); }));
  // A handle of its own, since two calls may be given the same signal.
  const auto own = memo([text] { return text(); });
  titles.update([&](Titles& all) { all.push_back(own.handle()); });
  on_cleanup([=] { titles.update([&](Titles& all) { std::erase(all, own.handle()); }); });
  effect([=] {
    if (titles().back() == own.handle()) std::ignore = detail::call(port::page_set_title, {own()});
  });
}

Async<std::string> clipboard::read() {
  co_return (co_await detail::ask({port::clipboard_read})).at(0);
}

Async<> clipboard::write(std::string text) {
  if (!is_utf8(text)) co_await Failure{Failure::Kind::invalid_utf8, "the text for the clipboard"};
  co_await detail::ask(detail::question(port::clipboard_write, std::move(text)));
}

}  // namespace weft
