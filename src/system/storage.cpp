#include "storage.hpp"

#include <sys/inotify.h>

#include <weft/base/format.hpp>

#include "refusal.hpp"

namespace weft::system {
namespace {

/// In bytes of keys and values, and about what browsers allow.
constexpr std::size_t quota = std::size_t{5} << 20;

void as_storage(FunctionRef<void()> work) {
  try {
    work();
  } catch (Refusal& refusal) {
    if (refusal.failure.kind != Kind::resource_limit) refusal.failure.kind = Kind::unavailable;
    throw;
  }
}

}  // namespace

StorageArea::StorageArea(StoredValues values) : values_(std::move(values)) {
  for (const auto& [key, value] : values_) size_ += key.size() + value.size();
}

StorageArea::Value StorageArea::get(std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? Value() : found->second;
}

void StorageArea::put(std::string_view key, Value value) {
  const auto size_with = [&](Value some) { return some ? key.size() + some->size() : 0; };
  const std::size_t size = size_ - size_with(get(key)) + size_with(value);
  if (size > quota && size > size_) {
    throw Refusal(Kind::resource_limit, concat("storage holds at most ", quota, " bytes"));
  }
  if (value) {
    values_.insert_or_assign(std::string(key), std::string(*value));
  } else {
    values_.erase(std::string(key));
  }
  size_ = size;
}

StorageArea::Value LocalStorage::get(std::string_view key) {
  as_storage([&] { refresh(); });
  return area_.get(key);
}

void LocalStorage::put(std::string_view key, StorageArea::Value value) {
  as_storage([&] {
    const Descriptor lock = file_.lock();
    if (file_.changed()) reload();
    if (area_.get(key) == value) return;
    StorageArea next = area_;
    next.put(key, value);
    file_.save(next.values());
    area_ = std::move(next);
  });
}

void LocalStorage::watch(const Request& request) {
  watches_.add(request);
  if (!changes_) {
    changes_ = Descriptor(checked(inotify_init1(IN_CLOEXEC | IN_NONBLOCK), "inotify_init1"));
    loop_.watch(changes_.get(), [this] { look_again(); });
  }
  const std::string& folder = file_.folder();
  constexpr auto events = IN_CLOSE_WRITE | IN_DELETE | IN_MOVE;
  if (inotify_add_watch(changes_.get(), folder.c_str(), events) < 0) refuse(folder);
  look_again();
}

void LocalStorage::look_again() {
  drain(changes_.get());
  try {
    refresh();
  } catch (const Refusal&) {
    // Each watcher meets the failure for itself when it reads.
    watches_.tell({});
  }
}

void LocalStorage::refresh() {
  if (!file_.changed()) return;
  const Descriptor lock = file_.lock();
  reload();
}

void LocalStorage::reload() {
  const StorageArea before = std::exchange(area_, StorageArea(file_.load()));
  watches_.tell({}, [&](const Pending& watch) {
    const std::string& key = watch.fields.at(1);
    return before.get(key) != area_.get(key);
  });
}

}  // namespace weft::system
