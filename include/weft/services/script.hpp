#pragma once

#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include <weft/services/async.hpp>
#include <weft/services/json.hpp>
#include <weft/services/request.hpp>
#include <weft/services/work.hpp>

namespace weft {
namespace detail {

/// `arguments` is a JSON array.
Async<std::string> call_script(std::string name, std::string arguments);
Async<> run_script(std::string name, std::string arguments);

/// Answers the call that a reply to `script_expose` stands for, if it stands for one.
void answer_script(const port::Reply& call,
                   FunctionRef<Result<std::string>(std::string_view arguments)> respond);

template <class Returned, class... Parameters>
std::tuple<std::decay_t<Parameters>...> arguments_of(Returned (*)(Parameters...));
template <class Returned, class Closure, class... Parameters>
std::tuple<std::decay_t<Parameters>...> arguments_of(Returned (Closure::*)(Parameters...));
template <class Returned, class Closure, class... Parameters>
std::tuple<std::decay_t<Parameters>...> arguments_of(Returned (Closure::*)(Parameters...) const);
template <class Closure>
auto arguments_of(const Closure&) -> decltype(arguments_of(&Closure::operator()));

template <class T>
inline constexpr bool is_result = false;
template <class T>
inline constexpr bool is_result<Result<T>> = true;

/// What `make` gives, as JSON.
template <class F>
Result<std::string> encoded_result(F make) {
  using T = std::decay_t<std::invoke_result_t<F&>>;
  if constexpr (std::is_void_v<T>) {
    make();
    return "null";
  } else if constexpr (is_result<T>) {
    return make().and_then([](const auto&... value) {
      return encoded_result([&]() -> decltype(auto) { return (value, ...); });
    });
  } else {
    return to_json(make());
  }
}

}  // namespace detail

/// Calls to and from the page's JavaScript. Values cross as JSON.
namespace js {

/// Calls a function that the app's SCRIPT exports, once this turn is on the page, and waits for its
/// promise if it gives one. What it throws is `rejected`. Off the web, this is `unavailable`.
///
///     markup.start(js::call<std::string>("highlight", draft(), "cpp"));
template <class T = void, class... Arguments>
Async<T> call(std::string name, const Arguments&... arguments) {
  std::string json = to_json(std::tie(arguments...));
  if constexpr (std::is_void_v<T>) {
    return detail::run_script(std::move(name), std::move(json));
  } else {
    return detail::decoded<T>(detail::call_script(std::move(name), std::move(json)));
  }
}

/// Lets scripts call `function`, as `await app.call(name, ...)`, until the current scope ends. It
/// returns nothing, a value, or a `Result` whose failure rejects the promise.
///
///     js::expose("add", [=](std::string title) { todos.push_back({title}); });
template <class F>
void expose(std::string_view name, F function) {
  constexpr bool is_typed = requires { detail::arguments_of(function); };
  static_assert(is_typed,
                "weft: js::expose takes a function that names the type of each parameter");
  if constexpr (is_typed) {
    using Arguments = decltype(detail::arguments_of(function));
    const std::string_view fields[] = {name};
    detail::listen(
        {.operation = port::script_expose, .task = name, .fields = fields},
        [function = std::move(function)](port::Reply& reply) mutable {
          detail::answer_script(reply, [&](std::string_view json) {
            return from_json<Arguments>(json).and_then([&](Arguments given) {
              return detail::encoded_result([&] { return std::apply(function, std::move(given)); });
            });
          });
        });
  }
}

}  // namespace js
}  // namespace weft
