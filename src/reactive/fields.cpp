// Writes. A field is a signal whose value lies inside its owner's.

#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>
#include <weft/reactive/signal.hpp>

#include "runtime.hpp"

namespace weft::detail {
namespace {

struct Field : Source {
  Unchanged unchanged;
};

// NOLINTNEXTLINE(misc-no-recursion): only as deep as the struct's declaration.
void notify_fields(const Source* whole, const void* next) {
  for (Node* child = whole->newest_child; child; child = child->older) {
    if (child->kind != Kind::field) continue;
    auto* field = static_cast<Field*>(child);
    const auto offset = static_cast<char*>(field->value) - static_cast<char*>(whole->value);
    const void* next_field = next ? static_cast<const char*>(next) + offset : nullptr;
    if (next && field->unchanged(field->value, next_field)) continue;
    notify(field);
    notify_fields(field, next_field);
  }
}

}  // namespace

Handle field_of(Source* whole, void* member, Unchanged unchanged, Origin made) {
  for (Node* child = whole->newest_child; child; child = child->older) {
    if (child->kind != Kind::field) continue;
    // An empty member can share its address with a member of another type.
    const auto* field = static_cast<Field*>(child);
    if (field->value == member && field->unchanged == unchanged) return handle_of(child, made);
  }
  auto* field = create_under<Field>(whole, Kind::field);
  field->sealed = whole->sealed;
  field->value = member;
  field->unchanged = unchanged;
  return handle_of(field, made);
}

void mark_write(Source* source, const void* next) {
  count(Metric::dirty_source_roots);
  if (source->newest_child) notify_fields(source, next);
  notify(source);
  while (source->kind == Kind::field) {
    source = static_cast<Source*>(source->owner);
    notify(source);
  }
}

Source* writable(Handle handle, Site used) {
  const Slot* slot = slot_of(handle);
  if (!slot) fail_handle(handle, used);
  if (slot->node->sealed) {
    fail_at("read-only: this row is a copy of an item in each's source; change the source", used);
  }
  return static_cast<Source*>(slot->node);
}

void update(Handle handle, FunctionRef<void(void*)> edit, Site used) {
  Source* source = writable(handle, used);
  // The edit may end the scope that owns the value.
  Node* whole = source;
  while (whole->kind == Kind::field) whole = whole->owner;
  const bool outermost = !std::exchange(whole->busy, true);
  const auto mark = [&] {
    mark_write(source, nullptr);
    if (outermost) end_busy(whole);
  };
  or_undo(
      [&] {
        const Nesting callback;
        edit(source->value);
      },
      [&] {
        // Half an edit is still an edit.
        mark();
        settle_quietly();
      });
  mark();
  settle();
}

}  // namespace weft::detail
