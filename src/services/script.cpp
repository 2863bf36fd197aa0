#include <weft/services/script.hpp>

#include <weft/services/ask.hpp>

namespace weft::detail {

Async<std::string> call_script(std::string name, std::string arguments) {
  co_return std::move(
      (co_await ask(question(port::script_call, std::move(name), std::move(arguments)))).at(0));
}

Async<> run_script(std::string name, std::string arguments) {
  const Result<std::string> result =
      co_await attempt(call_script(std::move(name), std::move(arguments)));
  // A result that is not wanted need not have a form in JSON.
  if (!result && result.error().kind != Failure::Kind::invalid_data) co_await result.error();
}

void answer_script(const port::Reply& call,
                   FunctionRef<Result<std::string>(std::string_view)> respond) {
  if (call.kind != port::Reply::Kind::more || call.fields.size() != 2) return;
  Result<std::string> result = respond(call.fields[1]);
  const std::string text = result ? std::move(*result) : result.error().message();
  std::ignore =
      detail::call(port::script_answer, {call.fields[0], printed(result.has_value()), text});
}

}  // namespace weft::detail
