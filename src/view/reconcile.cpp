// The keyed diff. It is a series of ordinary edits, so one that fails can simply be run again.

#include <bit>
#include <cstdint>

#include <weft/base/memory.hpp>
#include <weft/base/metrics.hpp>
#include <weft/view/row_list.hpp>

#include "row_tree.hpp"

namespace weft::detail {
namespace {

constexpr std::uint32_t none = ~0U;

/// What becomes of one new item.
struct Match {
  RowNode* row = nullptr;
  std::uint32_t old_index = 0;
  std::uint32_t next_duplicate = none;
  std::uint32_t previous_in_run = none;
  bool stays = false;
};

const void* item_at(const KeyedItems& items, std::size_t index) {
  return items.first + index * items.item_size;
}

/// From a key to the first item with that key which has no row yet.
class KeyTable {
 public:
  struct Entry {
    std::uint32_t item = none;
    std::uint32_t unclaimed = none;
  };

  explicit KeyTable(const KeyedItems& items) : items_(items) {
    entries_.assign(std::bit_ceil(items.count * 2 + 1), {});
  }

  Entry& operator[](const void* item) const {
    const std::size_t mask = entries_.size() - 1;
    // An integer's hash is often itself, so mix it before taking its low bits.
    auto at = static_cast<std::size_t>(items_.hash(item) * 0x9e3779b97f4a7c15ULL >> 32);
    for (;; ++at) {
      Entry& entry = entries_[at & mask];
      if (entry.item == none || items_.same_key(item_at(items_, entry.item), item)) return entry;
    }
  }

 private:
  const KeyedItems& items_;
  Buffer<Entry> entries_;
};

/// Pairs items with rows, and removes the rows that have none. Duplicates pair up in order.
void match_rows(RowList* list, const KeyedItems& items, Buffer<Match>& matches) {
  const KeyTable table(items);
  const void* duplicate = nullptr;
  for (auto index = static_cast<std::uint32_t>(items.count); index-- > 0;) {
    KeyTable::Entry& entry = table[item_at(items, index)];
    if (entry.item != none) duplicate = item_at(items, index);
    matches[index].next_duplicate = entry.item;
    entry = {.item = index, .unclaimed = index};
  }
  if (duplicate) items.warn_of_duplicate(duplicate);

  RowNode* row = list->root ? row_tree::at(list, 0) : nullptr;
  for (std::uint32_t old_index = 0; row; ++old_index) {
    count(Metric::rows_visited);
    RowNode* next = neighbour(row, row_tree::after);
    std::uint32_t& unclaimed = table[row->value].unclaimed;
    if (unclaimed == none) {
      remove_row(row);
    } else {
      Match& match = matches[unclaimed];
      match.row = row;
      match.old_index = old_index;
      unclaimed = match.next_duplicate;
    }
    row = next;
  }
}

/// The rows that need not move are a longest run whose old indices rise.
void choose_rows_that_stay(Buffer<Match>& matches) {
  // ends[n] is the item that ends the best run of n + 1 found so far.
  Buffer<std::uint32_t> ends;
  for (std::uint32_t index = 0; index < matches.size(); ++index) {
    Match& match = matches[index];
    if (!match.row) continue;
    std::size_t low = 0;
    for (std::size_t high = ends.size(); low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (matches[ends[middle]].old_index < match.old_index) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    if (low > 0) match.previous_in_run = ends[low - 1];
    (low == ends.size() ? *ends.extend(1) : ends[low]) = index;
  }
  for (std::uint32_t index = ends.empty() ? none : ends.end()[-1]; index != none;) {
    matches[index].stays = true;
    index = matches[index].previous_in_run;
  }
}

}  // namespace

void reconcile(RowList* list, const KeyedItems& items) {
  Buffer<Match> matches;
  matches.assign(items.count, {});
  match_rows(list, items, matches);
  choose_rows_that_stay(matches);

  const RowNode* previous = nullptr;
  const auto after_previous = [&] { return previous ? row_tree::index_of(previous) + 1 : 0; };
  for (std::size_t index = 0; index < items.count; ++index) {
    const Match& match = matches[index];
    if (!match.row) {
      previous = items.insert(after_previous(), item_at(items, index));
      continue;
    }
    if (!match.stays) {
      const std::size_t from = row_tree::index_of(match.row);
      const std::size_t to = after_previous();
      move_row(list, from, from < to ? to - 1 : to, {});
    }
    items.assign(match.row, item_at(items, index));
    count(Metric::rows_reused);
    previous = match.row;
  }
}

}  // namespace weft::detail
