#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/base/error.hpp>
#include <weft/base/format.hpp>
#include <weft/reactive/effect.hpp>
#include <weft/reactive/signal.hpp>
#include <weft/view/row_list.hpp>

namespace weft {
namespace detail {

template <class T>
RowNode* insert_value(RowList* list, std::size_t index, T&& value, Site used) {
  using Value = std::remove_cvref_t<T>;
  const auto construct = [&](RowNode* row) -> void* {
    return emplace<RowNode, Value>(row, std::forward<T>(value));
  };
  return insert_row(list, index, node_size<RowNode, Value>, construct, used);
}

template <class T, class KeyOf>
decltype(auto) key_of(KeyOf& key, const void* item) {
  if constexpr (std::is_member_object_pointer_v<KeyOf>) {
    return static_cast<const T*>(item)->*key;
  } else if constexpr (std::is_member_function_pointer_v<KeyOf>) {
    return (static_cast<const T*>(item)->*key)();
  } else {
    return key(*static_cast<const T*>(item));
  }
}

template <class T, class KeyOf>
void assign_keyed(RowList* list, std::span<const T> items, KeyOf& key) {
  using Key = std::remove_cvref_t<decltype(key_of<T>(key, nullptr))>;
  static_assert(
      requires(const Key& each) { std::hash<Key>()(each), each == each; },
      "weft: a row's key needs == and std::hash");
  const auto hash = [&](const void* item) { return std::hash<Key>()(key_of<T>(key, item)); };
  const auto same_key = [&](const void* a, const void* b) {
    return key_of<T>(key, a) == key_of<T>(key, b);
  };
  const auto warn_of_duplicate = [&](const void* item) {
    constexpr std::string_view message = "duplicate-key: two rows have the key ";
    const Key& duplicate = key_of<T>(key, item);
    if constexpr (Printable<Key>) {
      warn({message, "\"", printed(duplicate), "\""});
    } else if constexpr (std::is_enum_v<Key>) {
      warn({message, Digits(std::to_underlying(duplicate))});
    } else {
      warn({message, "of item ", Digits(static_cast<const T*>(item) - items.data())});
    }
  };
  const auto insert = [&](std::size_t index, const void* item) {
    return insert_value(list, index, *static_cast<const T*>(item), {});
  };
  const auto write = [](RowNode* row, const void* item) {
    assign(row, *static_cast<const T*>(item));
  };
  reconcile(list, {reinterpret_cast<const char*>(items.data()), items.size(), sizeof(T), hash,
                   same_key, warn_of_duplicate, insert, write});
}

}  // namespace detail

/// One row: a signal of its value, with a signal for each field. It is its own identity, so it can
/// be compared and hashed, and once removed it lasts for the rest of the handler or batch, and
/// for the cleanups of the views that show it.
template <class T>
class Row : public Signal<T> {
 public:
  using Signal<T>::Signal;

  /// Its position. A reader wakes only when that changes.
  std::size_t index(Site used = Site::current()) const {
    return detail::read_index(this->handle(), used);
  }

  /// Takes it out of its list.
  void remove(Site used = Site::current()) const {
    detail::remove_row(static_cast<detail::RowNode*>(detail::writable(this->handle(), used)));
    detail::settle();
  }

  /// Whether they are the same row, whatever their values.
  friend bool operator==(Row a, Row b) { return a.handle() == b.handle(); }
};

/// A reactive list, which `rows` makes and `each` shows. An edit costs what it changes, plus the
/// logarithm of the size. Reading the size, a row by index, or the sequence depends on which rows
/// there are, not on their values.
template <class T>
class Rows {
 public:
  class Iterator;

  Rows() = default;
  explicit Rows(detail::Handle handle) : handle_(handle) {}

  /// How many rows it has, and whether that is none.
  std::size_t size(Site used = Site::current()) const {
    return size_of(detail::read_list(handle_, used));
  }
  bool empty(Site used = Site::current()) const { return size(used) == 0; }

  /// The row at an index, which must be less than the size.
  Row<T> operator[](std::size_t index, Site used = Site::current()) const {
    return Row<T>(handle_of(row_at(detail::read_list(handle_, used), index, used), used));
  }

  /// The rows in order. A loop may edit or remove the row that it is at.
  Iterator begin(Site used = Site::current()) const {
    return Iterator(empty(used) ? Row<T>() : (*this)[0, used]);
  }
  Iterator end() const { return {}; }

  /// Each adds a row, before `index` or at the end, and returns it.
  Row<T> insert(std::size_t index, T value, Site used = Site::current()) const {
    const Row<T> row(handle_of(insert_value(list(used), index, std::move(value), used), used));
    detail::settle();
    return row;
  }
  Row<T> push_back(T value, Site used = Site::current()) const {
    return insert(size_of(list(used)), std::move(value), used);
  }

  /// Each adds several rows, as one change.
  void insert_range(std::size_t index, std::vector<T> values, Site used = Site::current()) const {
    batch([&] {
      for (auto&& value : values) insert(index++, std::move(value), used);
    });
  }
  void append_range(std::vector<T> values, Site used = Site::current()) const {
    insert_range(size_of(list(used)), std::move(values), used);
  }

  /// Gives a row a new value. It stays the same row.
  void set(std::size_t index, T value, Site used = Site::current()) const {
    detail::assign(row_at(list(used), index, used), std::move(value));
    detail::settle();
  }

  /// Removes `count` rows, from `index` on.
  void remove(std::size_t index, std::size_t count = 1, Site used = Site::current()) const {
    remove_rows(list(used), index, count, used);
    detail::settle();
  }
  /// Removes every row.
  void clear(Site used = Site::current()) const { remove(0, size_of(list(used)), used); }

  /// Removes the rows whose values are unwanted, as one change.
  template <std::predicate<const T&> F>
  void remove_if(F unwanted, Site used = Site::current()) const {
    batch([&] {
      for (auto at = untrack([&] { return begin(used); }); at != end(); ++at) {
        if (unwanted((*at).peek(used))) (*at).remove(used);
      }
    });
  }

  /// Moves the row at `from`, so that its index becomes `to`.
  void move(std::size_t from, std::size_t to, Site used = Site::current()) const {
    move_row(list(used), from, to, used);
    detail::settle();
  }

  /// Exchanges the places of two rows.
  void swap(std::size_t a, std::size_t b, Site used = Site::current()) const {
    swap_rows(list(used), a, b, used);
    detail::settle();
  }

  /// Replaces every row with a new one.
  void assign(std::vector<T> values, Site used = Site::current()) const {
    batch([&] {
      clear(used);
      insert_range(0, std::move(values), used);
    });
  }

  /// Takes a new collection, keeping the row of each key that stays and moving the fewest. `key` is
  /// a member pointer or a function of the value.
  template <class KeyOf>
    requires std::invocable<KeyOf&, const T&>
  void assign(const std::vector<T>& values, KeyOf key, Site used = Site::current()) const {
    batch([&] { detail::assign_keyed<T>(list(used), values, key); });
  }

  /// For Weft's own use.
  detail::Handle handle() const { return handle_; }

 private:
  detail::RowList* list(Site used) const { return detail::list_of(handle_, used); }

  detail::Handle handle_{};
};

/// Visits each `Row` in order.
template <class T>
class Rows<T>::Iterator {
 public:
  /// For the standard library's ranges.
  using value_type = Row<T>;               // NOLINT(readability-identifier-naming)
  using difference_type = std::ptrdiff_t;  // NOLINT(readability-identifier-naming)

  Iterator() = default;
  explicit Iterator(Row<T> row) : row_(row) {
    if (row == Row<T>()) return;
    detail::RowNode* next = row_after(static_cast<detail::RowNode*>(resolve(row.handle(), {})));
    if (next) next_ = Row<T>(handle_of(next));
  }

  /// What a range-based `for` needs.
  Row<T> operator*() const { return row_; }
  Iterator& operator++() { return *this = Iterator(next_); }
  Iterator operator++(int) { return std::exchange(*this, Iterator(next_)); }
  friend bool operator==(const Iterator& a, const Iterator& b) { return a.row_ == b.row_; }

 private:
  Row<T> row_;
  Row<T> next_;
};

/// Makes a list, owned by the current scope.
///
///     auto todos = rows<Todo>();
///     todos.push_back({.title = "Water the plants"});
template <class T>
Rows<T> rows(std::vector<T> values = {}, Site made = Site::current()) {
  const Rows<T> list(detail::handle_of(detail::make_list(), made));
  list.append_range(std::move(values), made);
  return list;
}

}  // namespace weft

template <class T>
struct std::hash<weft::Row<T>> {  // NOLINT(bugprone-std-namespace-modification)
  std::size_t operator()(weft::Row<T> row) const noexcept {
    return std::hash<weft::detail::Handle>()(row.handle());
  }
};
