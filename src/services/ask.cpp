#include <weft/services/ask.hpp>

#include <weft/services/task.hpp>
#include <weft/services/timers.hpp>

#include "run.hpp"

namespace weft::detail {
namespace {

/// Keeps a request from outliving the coroutine that its handler refers to.
struct Held {
  Held() = default;
  Held(const Held&) = delete;
  Held& operator=(const Held&) = delete;
  ~Held() { close(request); }

  Handle request{};
};

}  // namespace

Async<port::Answer> ask(Question question) {
  Run* const run = running();
  Activation* parked = nullptr;
  port::Reply last;
  Held asked, limit;

  const auto end_with = [&](port::Reply reply) {
    last = std::move(reply);
    close(asked.request);
    close(limit.request);
    resume(run, *parked);
  };
  {
    const std::vector<std::string_view> fields(question.fields.begin(), question.fields.end());
    asked.request = listen({question.operation, task_name(run), fields}, [&](port::Reply& reply) {
      if (reply.kind != port::Reply::Kind::more) return end_with(std::move(reply));
      on_behalf_of(run, [&] {
        constexpr double whole = 1000;
        report_progress(static_cast<double>(whole_number(reply.fields.at(0))) / whole);
        if (reply.fields.size() > 1 && question.on_partial) question.on_partial(reply.fields[1]);
      });
    });
    question.fields = {};
  }
  if (question.timeout) {
    const Digits wait = timer_field(*question.timeout);
    const std::string_view fields[] = {wait};
    limit.request = listen({.operation = port::timer_after, .fields = fields}, [&, wait](
                                                                                   port::Reply&) {
      end_with(port::failed({Failure::Kind::timeout, concat("no answer within ", wait, " ms")}));
    });
  }
  co_await Park{parked};
  co_return answer_of(std::move(last));
}

}  // namespace weft::detail
