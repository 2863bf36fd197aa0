#include <weft/services/work.hpp>

#include <algorithm>
#include <exception>

namespace weft {
namespace {

using port::Reply;

template <class Pointer>
Pointer pointer_in(std::string_view field) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): every instance of a program has the same functions.
  return reinterpret_cast<Pointer>(static_cast<std::uintptr_t>(detail::whole_number(field)));
}

Result<std::string> call_entry(port::Fields fields, port::WorkChannel& channel) {
  return pointer_in<detail::WorkEntry>(fields[0])(pointer_in<void (*)()>(fields[1]), fields[2],
                                                  channel);
}

Reply reply_to(port::Fields fields, port::WorkChannel& channel) {
  Result<std::string> result = call_entry(fields, channel);
  if (!result) return port::failed(result.error());
  Reply reply;
  reply.fields.push_back(*std::move(result));
  return reply;
}

}  // namespace

void detail::WorkerBase::report_progress(double fraction) {
  const int reached = fraction > 0 ? static_cast<int>(std::min(fraction, 1.0) * 1000) : 0;
  if (std::exchange(thousandths_, reached) == reached) return;
  channel_.send({Reply::Kind::more, {concat(reached)}});
}

void detail::WorkerBase::send_partial(std::string json) {
  Reply reply{Reply::Kind::more, {concat(thousandths_)}};
  reply.fields.push_back(std::move(json));
  channel_.send(std::move(reply));
}

Async<std::string> detail::run_elsewhere(WorkEntry entry, void (*function)(), std::string input,
                                         void (*on_partial)(std::string_view)) {
  Question work = question(port::work_run, reinterpret_cast<std::uintptr_t>(entry),
                           reinterpret_cast<std::uintptr_t>(function), std::move(input));
  work.on_partial = on_partial;
  co_return std::move((co_await ask(std::move(work))).at(0));
}

void port::perform_work(Fields fields, WorkChannel& channel) {
#if __cpp_exceptions
  try {
    channel.send(reply_to(fields, channel));
  } catch (const std::exception& error) {
    channel.send(failed({.detail = concat("the work threw: ", error.what())}));
  } catch (...) {
    channel.send(failed({.detail = "the work threw"}));
  }
#else
  channel.send(reply_to(fields, channel));
#endif
}

}  // namespace weft
