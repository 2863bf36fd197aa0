#include "fake_browser.hpp"

#include <weft/base/format.hpp>

namespace weft::spec {

void FakeBrowser::navigate(std::string address) {
  history_.push(std::move(address));
  announce(port::location_watch, {history_.current()});
}

bool FakeBrowser::go(std::ptrdiff_t steps) {
  if (!history_.go(steps)) return false;
  announce(port::location_watch, {history_.current()});
  return true;
}

void FakeBrowser::set_visible(bool visible) {
  if (std::exchange(visible_, visible) != visible) {
    announce(port::page_watch_visible, {concat(visible)});
  }
}

void FakeBrowser::set_online(bool online) {
  if (std::exchange(online_, online) != online) announce(port::page_watch_online, {concat(online)});
}

void FakeBrowser::set_preference(std::string_view name, bool wanted) {
  bool& flag = preferences.*port::preference_named(name).flag;
  if (std::exchange(flag, wanted) != wanted) announce(name, {concat(wanted)});
}

void FakeBrowser::request_window_close() {
  if (!announce(port::window_watch_close, {})) window_closed_ = true;
}

void FakeBrowser::drop_files(const std::vector<std::string>& paths) {
  announce(port::file_watch_drops, paths);
}

std::optional<port::Answer> FakeBrowser::call(const port::Request& request) {
  const port::Operation operation = request.operation;
  const auto field = [&](std::size_t index) { return std::string(request.fields[index]); };

  if (operation == port::location_get) return port::Answer{history_.current()};
  if (operation == port::location_base) return port::Answer{""};
  if (operation == port::page_visible) return port::Answer{concat(visible_)};
  if (operation == port::page_online) return port::Answer{concat(online_)};
  if (operation == port::preference_get) {
    return port::Answer{concat(preferences.*port::preference_named(field(0)).flag)};
  }
  if (operation == port::storage_get) {
    const auto found = storage.find({field(0), field(1)});
    return found == storage.end() ? port::Answer{} : port::Answer{found->second};
  }

  if (operation == port::location_push) {
    history_.push(field(0));
  } else if (operation == port::location_replace) {
    history_.replace(field(0));
  } else if (operation == port::location_go) {
    go(field(0) == "-1" ? -1 : 1);
  } else if (operation == port::page_set_title) {
    title = field(0);
  } else if (operation == port::window_close) {
    window_closed_ = true;
  } else if (operation == port::storage_set) {
    storage[{field(0), field(1)}] = field(2);
  } else if (operation == port::storage_remove) {
    storage.erase({field(0), field(1)});
  } else {
    return std::nullopt;
  }
  return port::Answer{};
}

void FakeBrowser::cancel(port::RequestId id) noexcept {
  std::erase_if(watchers_, [&](const auto& watcher) { return watcher.first == id; });
}

std::optional<FakeBrowser::News> FakeBrowser::take_news() {
  if (news_.empty()) return std::nullopt;
  News oldest = std::move(news_.front());
  news_.pop_front();
  return oldest;
}

bool FakeBrowser::announce(port::Operation watch, const port::Answer& fields) {
  const std::size_t before = news_.size();
  for (const auto& [id, watched] : watchers_) {
    if (watched == watch) news_.emplace_back(id, fields);
  }
  return news_.size() > before;
}

}  // namespace weft::spec
