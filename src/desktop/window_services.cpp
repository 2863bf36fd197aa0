#include "window_services.hpp"

#include <algorithm>
#include <utility>

#include <weft/base/format.hpp>

namespace weft::desktop {
namespace {

constexpr port::Operation watches[] = {port::page_watch_visible, port::window_watch_close,
                                       port::file_watch_drops, port::frame_next};

FileChoice::Purpose purpose_named(std::string_view name) {
  if (name == "save") return FileChoice::Purpose::save;
  return name == "folder" ? FileChoice::Purpose::folder : FileChoice::Purpose::open;
}

std::string frame_time() {
  return concat(std::chrono::steady_clock::now().time_since_epoch() / std::chrono::microseconds(1));
}

}  // namespace

void WindowServices::set_visible(bool visible) {
  if (std::exchange(visible_, visible) != visible)
    tell(port::page_watch_visible, {concat(visible)});
}

void WindowServices::set_preferences(port::Preferences preferences) {
  const port::Preferences before = std::exchange(preferences_, preferences);
  for (const auto& [name, flag] : port::preferences) {
    if (before.*flag != preferences.*flag) tell(name, {concat(preferences.*flag)});
  }
}

void WindowServices::start_frame() {
  // An app has one such request, and answering it opens the next.
  const auto waits = [](const auto& each) { return each.second.watch == port::frame_next; };
  const auto found = std::ranges::find_if(open_, waits);
  if (found != open_.end()) deliver(found->first, {.fields = {frame_time(), "false"}});
}

bool WindowServices::is_watched(port::Operation watch) const {
  return std::ranges::any_of(open_, [&](const auto& each) { return each.second.watch == watch; });
}

void WindowServices::tell(port::Operation watch, const port::Answer& fields) {
  for (const auto& [id, open] : open_) {
    if (open.watch != watch) continue;
    agenda_.post([this, id, fields] { deliver(id, {port::Reply::Kind::more, fields}); });
  }
}

void WindowServices::start(port::RequestId id, const port::Request& request) {
  const port::Operation operation = request.operation;
  if (const auto* watch = std::ranges::find(watches, operation); watch != std::end(watches)) {
    open_[id].watch = *watch;
  } else if (operation == port::preference_watch) {
    open_[id].watch = port::preference_named(request.fields[0]).name;
  } else if (operation == port::clipboard_read) {
    open_[id] = {};
    agenda_.post([this, id] { deliver(id, {.fields = {platform_.read_clipboard()}}); });
  } else if (operation == port::clipboard_write) {
    platform_.write_clipboard(std::string(request.fields[0]));
    open_[id] = {};
    agenda_.post([this, id] { deliver(id, {}); });
  } else if (operation == port::file_choose) {
    choose(id, request.fields);
  } else {
    rest_.start(id, request);
  }
}

void WindowServices::cancel(port::RequestId id) noexcept {
  if (open_.erase(id) == 0) rest_.cancel(id);
}

port::Reply WindowServices::call(const port::Request& request) {
  if (request.operation == port::page_visible) return {.fields = {concat(visible_)}};
  if (request.operation == port::frame_now) return {.fields = {frame_time()}};
  if (request.operation == port::preference_get) {
    return {.fields = {concat(preferences_.*port::preference_named(request.fields[0]).flag)}};
  }
  if (request.operation == port::page_set_title) {
    title_ = request.fields[0];
  } else if (request.operation == port::window_close) {
    agenda_.close();
  } else {
    return rest_.call(request);
  }
  return {};
}

void WindowServices::choose(port::RequestId id, port::Fields fields) {
  const auto answer = [this, id](std::optional<std::string> path) {
    agenda_.post([this, id, path = std::move(path)] {
      deliver(id, path ? port::Reply{.fields = {*path}}
                       : port::failed({Failure::Kind::canceled, "no file was chosen"}));
    });
  };
  open_[id].chooser = platform_.choose({.purpose = purpose_named(fields[0]),
                                        .suggested_name = std::string(fields[1]),
                                        .extensions = {fields.begin() + 2, fields.end()},
                                        .answer = answer});
}

void WindowServices::deliver(port::RequestId id, port::Reply reply) {
  if (!open_.contains(id)) return;
  if (reply.kind != port::Reply::Kind::more) open_.erase(id);
  port::deliver(id, std::move(reply));
}

}  // namespace weft::desktop
