#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include <weft/base/function.hpp>
#include <weft/reactive/memo.hpp>
#include <weft/reactive/scope.hpp>
#include <weft/view/box.hpp>

/// Drag and drop within an app, by the pointer or the keyboard.
namespace weft {
namespace detail {

class DragSession;

/// A source's payload, without its type.
struct Cargo {
  FunctionRef<void()> load;       ///< makes it the payload that is being dragged
  FunctionRef<bool()> is_loaded;  ///< whether it equals the last to be loaded
};

/// What a target does with the payload that is loaded.
struct Receiver {
  FunctionRef<void(std::size_t index)> drop;
  std::optional<FunctionRef<bool()>> accepts = std::nullopt;
};

DragSession* make_drag_session();
bool is_dragging(const DragSession* session);
View drag_fixtures(DragSession* session, std::optional<FunctionRef<View()>> ghost);
Box drag_source(DragSession* session, Readable<std::string> name, Cargo cargo, View content,
                Readable<bool> disabled);
Box drop_target(DragSession* session, Readable<std::string> name, const Receiver* receiver,
                View content);
Box drop_list(DragSession* session, Readable<std::string> name, const Receiver* receiver,
              FunctionRef<View()> items);
void scroll_near_edges(const DragSession* session, Box area);

}  // namespace detail

namespace ui {

/// What `Drags::target` and `Drags::list` return.
template <class T>
class DropTarget : public Box {
 public:
  /// For Weft's own use.
  DropTarget(Box box, detail::Receiver* receiver, Readable<std::optional<T>> payload)
      : Box(box), receiver_(receiver), payload_(payload) {}

  /// Takes only the payloads for which `wanted` holds. The pointer and the keys pass over it with
  /// any other.
  template <std::predicate<const T&> F>
  DropTarget accepts(F wanted) const {
    receiver_->accepts = detail::keep(
        [payload = payload_, wanted = std::move(wanted)]() mutable { return wanted(*payload()); });
    return *this;
  }

 private:
  detail::Receiver* receiver_;
  Readable<std::optional<T>> payload_;
};

/// Makes the sources and targets of a `drag_area`. Copy it into lambdas. A payload is small and
/// says which thing is meant, as an id does.
template <std::equality_comparable T>
class Drags {
 public:
  /// For Weft's own use.
  explicit Drags(detail::DragSession* session) : session_(session) {}

  /// A row with a grip before its content, which can be dragged unless it is `disabled`. Made
  /// inside a `list`, it is one of the items.
  Box source(Prop<std::string> name, T payload, View content, Prop<bool> disabled = false) const {
    const T* kept = &detail::keep(std::move(payload));
    const detail::Cargo cargo{
        detail::keep([kept, loaded = loaded_] { loaded.set(*kept); }),
        detail::keep([kept, loaded = loaded_] { return loaded.peek() == *kept; })};
    return detail::drag_source(session_, name, cargo, content, disabled);
  }

  /// A column that calls `on_drop(payload)` with what is dropped on it.
  template <std::invocable<const T&> F>
  DropTarget<T> target(Prop<std::string> name, View content, F on_drop) const {
    detail::Receiver* receiver =
        receiver_for([on_drop = std::move(on_drop)](const T& payload, std::size_t) mutable {
          on_drop(payload);
        });
    return {detail::drop_target(session_, name, receiver, content), receiver, loaded_};
  }

  /// A column of the sources that `items()` makes, which takes a drop between any two. It calls
  /// `on_drop(payload, index)` with the index that the item should have once it has been moved,
  /// unless the item is there already.
  template <class Items, std::invocable<const T&, std::size_t> F>
  DropTarget<T> list(Prop<std::string> name, Items items, F on_drop) const {
    static_assert(std::invocable<Items&>,
                  "weft: a drag list takes a function, such as [=] { return each(cards, view); }");
    detail::Receiver* receiver = receiver_for(std::move(on_drop));
    const auto content = [&] {
      if constexpr (std::invocable<Items&>)
        return View(items());
      else
        return View();
    };
    return {detail::drop_list(session_, name, receiver, content), receiver, loaded_};
  }

  /// Scrolls `area`, whose content overflows, while a drag is near one of its edges.
  template <std::derived_from<Box> Area>
  Area scrolling(Area area) const {
    detail::scroll_near_edges(session_, area);
    return area;
  }

  /// The payload that is being dragged, if any. It is reactive.
  std::optional<T> dragged() const {
    return detail::is_dragging(session_) ? loaded_() : std::nullopt;
  }

 private:
  template <class F>
  detail::Receiver* receiver_for(F on_drop) const {
    auto drop = [loaded = loaded_, on_drop = std::move(on_drop)](std::size_t index) mutable {
      on_drop(*loaded.peek(), index);
    };
    return &detail::keep(detail::Receiver{detail::keep(std::move(drop))});
  }

  detail::DragSession* session_;
  Signal<std::optional<T>> loaded_ = signal(std::optional<T>());
};

/// Shows `content(drags)`, in which payloads of one type go from sources to targets. It adds
/// nothing to the layout. The ghost that follows the pointer shows the source's name.
///
///     ui::drag_area<int>([=](ui::Drags<int> drags) {
///       return ui::row({
///           drags.source("Five", 5, "+5"),
///           drags.target("Total", ui::text(count), [=](int n) { count.set(count() + n); }),
///       });
///     })
template <class T, std::invocable<Drags<T>> F>
View drag_area(F content) {
  detail::DragSession* session = detail::make_drag_session();
  return {content(Drags<T>(session)), detail::drag_fixtures(session, std::nullopt)};
}

/// The same, with `ghost(payload)` as the ghost.
template <class T, std::invocable<Drags<T>> F, std::invocable<const T&> G>
View drag_area(F content, G ghost) {
  detail::DragSession* session = detail::make_drag_session();
  const Drags<T> drags(session);
  auto shown = [drags, ghost = std::move(ghost)]() mutable {
    return untrack([&] { return View(ghost(*drags.dragged())); });
  };
  return {content(drags), detail::drag_fixtures(session, detail::keep(std::move(shown)))};
}

}  // namespace ui
}  // namespace weft
