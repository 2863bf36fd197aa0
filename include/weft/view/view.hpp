#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/base/format.hpp>
#include <weft/reactive/graph.hpp>
#include <weft/view/names.hpp>
#include <weft/view/protocol.hpp>

namespace weft {
namespace detail {

/// Names a part of the description that the running view function is making. Zero names none.
enum class PartId : std::uint32_t {};  // NOLINT(performance-enum-size)

struct Block;

/// Keeps one text, attribute, class list, style or field value up to date.
struct Binding : Computation {
  Block* block;
  const char* name;
  Binding* next_class_source;  ///< a ring of all that give its element classes
  char* shown;                 ///< what it last wrote
  std::uint32_t shown_size;
  std::uint32_t node;
  Use use;
  bool showing;
};

PartId literal_text(const char* text);
PartId value_text(std::string_view text);
PartId bound_text(Binding* binding, bool (*compute)(Computation*));

/// Writes a binding's new text, if it differs. Null data means that there is none.
void show(Binding* binding, std::string_view text);

template <class T>
concept OptionalPrintable =
    Printable<typename T::value_type> && std::same_as<T, std::optional<typename T::value_type>>;

template <class T>
concept TextValue = Printable<std::remove_cvref_t<T>> || OptionalPrintable<std::remove_cvref_t<T>>;

/// Calls `use` with the value's text, whose data is null only if there is no value.
template <class T>
decltype(auto) with_text(const T& value, auto use) {
  if constexpr (OptionalPrintable<T>) {
    return value ? with_text(*value, use) : use(std::string_view());
  } else if constexpr (std::is_pointer_v<T>) {
    return use(value ? std::string_view(value) : std::string_view());
  } else if constexpr (std::same_as<T, std::string_view>) {
    return use(value.empty() ? std::string_view("") : value);
  } else {
    return use(printed(value));
  }
}

/// A part whose binding calls `write(binding, source())` whenever that may have changed.
template <auto write, class F>
PartId bind_part(F&& source) {
  return bound_text(
      create_with<Binding>(Kind::binding, std::forward<F>(source)), [](Computation* node) {
        write(static_cast<Binding*>(node), (*payload<Binding, std::decay_t<F>>(node))());
        return false;
      });
}

inline constexpr auto show_value = [](Binding* binding, const auto& value) {
  with_text(value, [binding](std::string_view text) { show(binding, text); });
};

}  // namespace detail

/// A parameter that takes a string, a number or an optional one, or a signal or lambda that gives
/// one. Like a `View`, it is used once; a component that needs it twice takes a `Prop`.
///
///     View warning(Text message) { return ui::text(message).color(ui::theme::danger); }
class Text {
 public:
  /// Text that is the same in each use of a view, and so can be part of its template.
  template <std::size_t Size>
  Text(const char (&literal)[Size]) : part_(detail::literal_text(literal)) {}

  /// A value, which is copied now.
  template <detail::TextValue T>
  Text(const T& value) : part_(detail::with_text(value, detail::value_text)) {}

  /// A signal or a lambda, which is followed.
  template <class F>
    requires std::invocable<std::decay_t<F>&>
  Text(F&& source) {  // NOLINT(bugprone-forwarding-reference-overload)
    constexpr bool gives_text = detail::TextValue<std::invoke_result_t<std::decay_t<F>&>>;
    static_assert(gives_text,
                  "weft: a signal or lambda in a view must give a string, a number or a bool; "
                  "to choose between views, use when or match");
    if constexpr (gives_text)
      part_ = detail::bind_part<detail::show_value>(std::forward<F>(source));
  }

  /// For Weft's own use.
  detail::PartId part() const { return part_; }

 private:
  detail::PartId part_{};
};

/// A parameter that takes a bool, or a signal or lambda that gives one.
class Flag : public Text {
 public:
  template <std::same_as<bool> Bool>
  Flag(Bool value) : Text(value) {}

  template <std::invocable F>
  Flag(F source) : Text(std::move(source)) {
    static_assert(std::same_as<std::remove_cvref_t<std::invoke_result_t<F&>>, bool>,
                  "weft: this takes a bool, or a signal or lambda that gives a bool");
  }
};

/// A description of what to show. It is made inside a view function and used there once: as a
/// child, or as the result. Text converts to it, and so do views in braces.
///
///     View greeting(Prop<std::string> name) { return {ui::heading("Hello"), ui::text(name)}; }
class View {
 public:
  /// Nothing.
  View() = default;

  explicit View(detail::PartId part) : part_(part) {}

  /// Siblings, in order, with no element around them.
  View(std::initializer_list<View> siblings) : View(join(siblings.begin(), siblings.size())) {}
  View(const std::vector<View>& siblings) : View(join(siblings.data(), siblings.size())) {}

  /// Anything that a `Text` takes.
  template <class T>
    requires std::derived_from<std::remove_cvref_t<T>, Text> || detail::TextValue<T> ||
             std::invocable<std::decay_t<T>&>
  View(T&& text) : part_(Text(std::forward<T>(text)).part()) {}  // NOLINT(bugprone-forwarding-*)

  /// For Weft's own use.
  detail::PartId part() const { return part_; }

 private:
  static detail::PartId join(const View* siblings, std::size_t count);

  detail::PartId part_{};
};

}  // namespace weft
