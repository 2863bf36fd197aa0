#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

#include <weft/reactive/signal.hpp>
#include <weft/view/element.hpp>

namespace weft {
namespace detail {

template <class T>
concept Number = std::is_arithmetic_v<T> && !std::same_as<T, bool>;

/// `number` as a `T`, if that loses nothing but precision.
template <Number T>
std::optional<T> narrowed(double number) {
  // Adding one to an integer's maximum gives a power of two, which a double holds exactly.
  const bool fits = number >= static_cast<double>(std::numeric_limits<T>::lowest()) &&
                    number < static_cast<double>(std::numeric_limits<T>::max()) + 1;
  if (!fits) return std::nullopt;
  const auto value = static_cast<T>(number);
  if (std::integral<T> && static_cast<double>(value) != number) return std::nullopt;
  return value;
}

/// Writes `model` from the field's edits, and back to its first value when the form is reset.
template <class T>
void write_back(Box field, Signal<T> model, const auto& write) {
  field.on(EventType<RawEvent>(events::input.name), write)
      .on(EventType<RawEvent>(events::change.name), write)
      .on(EventType<RawEvent>(protocol::reset_event),
          [model, first = model.peek()] { model.set(first); });
}

void bind_text(Box field, Signal<std::string> model);
void bind_checked(Box field, Signal<bool> model);

}  // namespace detail

/// A `textarea` or a `select`, or any `input`.
class Field : public Element {
 public:
  using Element::Element;

  /// Shows the model's value. What the user types stands until the model changes or the edit ends,
  /// so a model may take its time to follow.
  auto value(this auto self, Text text) {
    detail::add_value(self.part(), Use::value, nullptr, text.part());
    return self;
  }

  /// Shows a signal, and sets it on each edit.
  template <class T>
  auto bind(this auto self, Signal<T> model) {
    static_assert(std::same_as<T, std::string>, "weft: this field edits a Signal<std::string>");
    if constexpr (std::same_as<T, std::string>) detail::bind_text(self, model);
    return self;
  }
};

/// An `input`. Each `bind` gives it the `type` that suits, unless it is given another.
class Input : public Field {
 public:
  using Field::Field;

  /// Shows a signal's text, and sets it on each edit.
  Input bind(Signal<std::string> model) const {
    detail::bind_text(*this, model);
    return *this;
  }

  /// Shows the model's state. A click that the model does not follow is undone.
  Input checked(Flag flag) const {
    detail::add_value(part(), Use::checked, nullptr, flag.part());
    return *this;
  }

  /// The same for a checkbox.
  Input bind(Signal<bool> model) const {
    detail::bind_checked(*this, model);
    return *this;
  }

  /// A number. While the text is not one that fits `T`, the signal keeps its value.
  template <detail::Number T>
  Input bind(Signal<T> model) const {
    return bind_number<T>(model, [model](detail::RawEvent event) {
      if (const auto number = detail::narrowed<T>(event.data.number)) model.set(*number);
    });
  }

  /// A number that may be left empty.
  template <detail::Number T>
  Input bind(Signal<std::optional<T>> model) const {
    return bind_number<T>(model, [model](detail::RawEvent event) {
      const auto number = detail::narrowed<T>(event.data.number);
      if (number || event.data.text.empty()) model.set(number);
    });
  }

  /// The radio button that stands for `choice`. Give the group's buttons one `name`.
  template <std::equality_comparable T>
  Input bind(Signal<T> model, const std::type_identity_t<T>& choice) const {
    detail::add_default(part(), "type", "radio");
    detail::write_back(*this, model, [model, choice] { model.set(choice); });
    return checked([model, choice] { return model() == choice; });
  }

 private:
  template <class T, class Model>
  Input bind_number(Signal<Model> model, const auto& write) const {
    detail::add_default(part(), "type", "number");
    if constexpr (std::floating_point<T>) detail::add_default(part(), "step", "any");
    detail::write_back(*this, model, write);
    // The unary plus shows a small integer type as a number, not as a character.
    return value([model] { return std::optional<T>(model()).transform([](T n) { return +n; }); });
  }
};

}  // namespace weft
