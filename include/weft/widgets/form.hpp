#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <weft/widgets/conversion.hpp>
#include <weft/widgets/form_field.hpp>
#include <weft/widgets/radio_group.hpp>

namespace weft {
namespace detail {

Signal<FormState> make_form(Site made);
bool is_valid(Signal<FormState> form);
/// Shows each message, and focuses the first field that has one.
void show_faults(Signal<FormState> form);
bool has_unreadable_text(Signal<FormState> form);
/// Drops typed text and messages.
void forget_edits(Signal<FormState> form);
Box form_box(Signal<FormState> form, View children);

/// The type that a member pointer or a signal names, or else void.
template <class Whole, class Member, class Base>
  requires std::derived_from<Whole, Base> && std::is_object_v<Member>
std::type_identity<Member> edited_type(Member Base::* member);
template <class Whole, class Value>
std::type_identity<Value> edited_type(const Signal<Value>& signal);
template <class Whole>
std::type_identity<void> edited_type(...);

template <class Source, class Whole>
using Edited = decltype(edited_type<Whole>(std::declval<Source>()))::type;

/// Takes any arguments, so that a mistake beside them reaches its sentence.
struct Anything {
  Anything(const auto&... /*arguments*/) {}
};

template <class T>
concept OptionalValue = std::same_as<T, std::optional<typename T::value_type>>;

template <class T, class C>
ui::FormField<T> converted_field(Signal<FormState> form, Text label, Signal<T> value, C conversion,
                                 ui::Label showing) {
  const auto shown = memo([=] { return std::string(conversion.show(value())); });
  const FieldBox box = make_text_field(label, shown, showing).join(form);
  box.on_input([=](const InputEvent& event) {
    ui::Reading<T> reading = conversion.read(event.value);
    if (reading) value.set(std::move(*reading));
    box.keep_typed(event.value, reading ? nullptr : &reading.error());
  });
  return {box, value};
}

template <class T>
bool is_blank(const T& value) {
  if constexpr (std::same_as<T, bool> || OptionalValue<T>) {
    return !value;
  } else if constexpr (std::same_as<T, std::string>) {
    return ui::trim(value).empty();
  } else {
    return false;
  }
}

template <class T, std::derived_from<Box> C>
FieldBox field_around(C control, Signal<T> value) {
  if constexpr (std::derived_from<C, FieldBox>) {
    return control;
  } else {
    const auto blank = memo([value] { return is_blank(value()); });
    if constexpr (requires { make_field_around(control, &control.state(), blank); }) {
      return make_field_around(control, &control.state(), blank);
    } else {
      const FieldBox field = make_field_around(control, nullptr, blank);
      if constexpr (requires { control.disabled(blank); }) {
        control.disabled([field] { return field.is_disabled(); });
      }
      return field;
    }
  }
}

}  // namespace detail

namespace ui {

/// A form's column. A submit shows every message, and focuses the first field that has one.
class FormBox : public Box {
 public:
  FormBox(Box box, Signal<detail::FormState> form) : Box(box), form_(form) {}

  /// Handles a submit, if every field is valid.
  template <class F>
  FormBox on_submit(F action) const {
    static_assert(std::invocable<F&>,
                  "weft: a form's on_submit takes a function with no parameters");
    return Box::on_submit([form = form_, action = std::move(action)]() mutable {
      if constexpr (std::invocable<F&>) {
        if (detail::is_valid(form)) action();
      }
    });
  }

 private:
  Signal<detail::FormState> form_;
};

/// Makes fields for a store, and knows how they stand. It is a handle: copy it into lambdas.
///
/// A field edits a member of the store, or any signal. It counts for as long as it is shown.
template <class T>
class Form {
  template <class Source>
  using Edited = detail::Edited<Source, T>;

 public:
  Form(Signal<T> store, Site made)
      : store_(store), saved_(signal(store.peek(), made)), state_(detail::make_form(made)) {}

  /// The element that holds its fields and buttons.
  FormBox view(View children) const {
    const Box box = detail::form_box(state_, children)
                        .on(events::reset, [*this] { reset(); }, {.prevent_default = true});
    return {box, state_};
  }

  /// One line of text. While that cannot be converted, it stays as typed and the value is left.
  ///
  ///     form.field("Guests", &Booking::guests).required("Say how many are coming")
  template <class Source, class C = detail::DefaultConversion<Edited<Source>>>
    requires(!std::same_as<C, Label>)
  auto field(Text label, Source source, C conversion = {}, Label showing = Label::shown) const {
    using Value = Edited<Source>;
    if constexpr (std::is_void_v<Value>) {
      edited(source);
    } else if constexpr (detail::ConversionOf<C, Value>) {
      return detail::converted_field(state_, label, edited(source), conversion, showing);
    } else if constexpr (requires {
                           requires detail::OptionalValue<Value> &&
                                        detail::ConversionOf<C, typename Value::value_type>;
                         }) {
      const detail::OrBlank<C, typename Value::value_type> or_blank{std::move(conversion)};
      return detail::converted_field(state_, label, edited(source), or_blank, showing);
    } else {
      static_assert(false,
                    "weft: a field edits a string or a number; any other type needs a conversion "
                    "with show(value), and read(text) that returns a ui::Reading of that type");
    }
  }

  template <class Source>
  auto field(Text label, Source source, Label showing) const {
    return field(label, source, {}, showing);
  }

  /// A checkbox, for a bool.
  ///
  ///     form.checkbox("I accept the terms", &Booking::agreed).required("Accept them to go on")
  template <class Source>
  FormField<bool> checkbox(Text label, Source source) const {
    static_assert(std::same_as<Edited<Source>, bool>, "weft: a form's checkbox edits a bool");
    Signal<bool> checked;
    if constexpr (std::same_as<Edited<Source>, bool>) checked = edited(source);
    return {detail::make_checkbox_field(label, checked).join(state_), checked};
  }

  /// Radio buttons. An optional value may start with none chosen.
  ///
  ///     form.choice("Seat", &Booking::seat, {{Seat::aisle, "Aisle"}, {Seat::window, "Window"}})
  template <class Source>
    requires(!std::is_void_v<Edited<Source>>)
  auto choice(Text label, Source source, Options<Edited<Source>> options) const {
    const Signal<Edited<Source>> chosen = edited(source);
    const detail::Picker picker = detail::picker(chosen, options);
    const Control<> group = detail::make_radio_group(label, picker, Label::shown);
    const auto blank = memo([picker] { return !picker.chosen(); });
    return FormField(detail::make_field_around(group, &group.state(), blank).join(state_), chosen);
  }

  /// This does not compile: a field edits a member of the store, or a signal.
  template <class Source>
    requires std::is_void_v<Edited<Source>>
  auto choice(Text /*label*/, Source source,
              const std::vector<detail::Anything>& /*options*/) const {
    edited(source);
  }

  /// Any other control. `make` is given the signal to edit.
  ///
  ///     form.control(&Booking::guests, [](auto guests) { return ui::slider("Guests", guests); })
  template <class Source, class F>
  auto control(Source source, F make) const {
    if constexpr (std::is_void_v<Edited<Source>>) {
      edited(source);
    } else {
      const Signal<Edited<Source>> value = edited(source);
      return FormField(detail::field_around(make(value), value).join(state_), value);
    }
  }

  /// Whether a submit would go ahead. It is reactive.
  bool valid() const { return detail::is_valid(state_); }

  /// Shows every message, as a submit does, and says whether there was none. It is for fields that
  /// are not in a `view`, such as a dialog's.
  bool validate() const {
    detail::show_faults(state_);
    return valid();
  }

  /// Whether `reset` would lose anything. It is reactive.
  bool dirty() const {
    static_assert(detail::comparable<T>(),
                  "weft: dirty compares the store with ==; add `bool operator==(const T&) const = "
                  "default;` to its struct");
    return !detail::unchanged(store_(), saved_()) || detail::has_unreadable_text(state_);
  }

  /// Goes back to the saved value, with no messages showing.
  void reset() const {
    batch([&] {
      store_.set(saved_.peek());
      detail::forget_edits(state_);
    });
  }

  /// Makes this what `dirty` compares with and `reset` goes back to. What the user has typed stays.
  void mark_saved(T value) const { saved_.set(std::move(value)); }

 private:
  template <class Source>
  auto edited(Source source) const {
    if constexpr (std::is_void_v<Edited<Source>>) {
      static_assert(false,
                    "weft: a form's field edits a member of its store, as in &Order::name, or a "
                    "signal");
    } else if constexpr (std::is_member_pointer_v<Source>) {
      return store_[source];
    } else {
      return Signal<Edited<Source>>(source);
    }
  }

  Signal<T> store_;
  Signal<T> saved_;
  Signal<detail::FormState> state_;
};

/// Makes a form, owned by the current scope. The store's value now is its saved one.
///
///     auto form = ui::form_of(booking);
///     return form.view({form.field("Name", &Booking::name).required(), ui::submit_button("Book")})
///         .on_submit(book);
template <class T>
Form<T> form_of(Signal<T> store, Site made = Site::current()) {
  return {store, made};
}

template <class T>
  requires std::is_void_v<detail::Edited<T, void>>
void form_of(const T& /*value*/) {
  static_assert(false, "weft: form_of takes a store, as in ui::form_of(store<Order>())");
}

}  // namespace ui
}  // namespace weft
