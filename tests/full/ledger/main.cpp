#undef NDEBUG
#include <cassert>
#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <string>

#include <weft/weft.hpp>

#include "books.hpp"

using namespace weft;

namespace {

// A test makes these throw, by setting the page's clock.
bool refuse_year(int year, const char* where) {
  if (books::this_year() == year) throw std::range_error(concat("it is ", year, " in ", where));
  return true;
}
// NOLINTNEXTLINE(cert-err58-cpp, bugprone-throwing-static-initialization)
[[maybe_unused]] const bool has_started = refuse_year(1980, "a global");

Result<std::string> audit_alone(Worker<std::string>& /*worker*/, const std::string& amount) {
  books::Journal journal;
  journal.add(amount);
  return journal.audit();
}

View bookkeeping() {
  const auto journal = std::make_shared<books::Journal>();
  const auto amount = signal("");
  const auto status = signal("");
  const auto audit = task<std::string>("audit");
  const auto add = [=] {
    try {
      journal->add(amount());
      status.set(journal->summary());
    } catch (const books::BadAmount& error) {
      status.set(error.what());
    }
  };
  const auto audited = [=] {
    return audit.failure() ? audit.failure()->detail : audit.value().value_or("");
  };
  return ui::column({
      ui::text_field("Amount", amount).on_enter(add),
      ui::button("Audit", [=] { status.set(journal->audit()); }),
      ui::button("Audit elsewhere", [=] { audit.start(in_background(audit_alone, amount())); }),
      ui::button("Survey", [=] { status.set(books::survey()); }),
      ui::text(status).test_id("status"),
      ui::text(audited).test_id("audit"),
  });
}

int descend(int depth) {
  volatile char frame[4096] = {};
  return depth < 0 ? 0 : descend(depth + 1) + frame[depth % 4096];
}

/// What the app does not catch.
View mishaps() {
  const auto count = signal(0);
  const auto count_up = [=] { count.set(count() + 1); };
  const auto count_and_throw = [=] {
    count_up();
    books::Journal().add("lots");
  };
  const auto never_three = [=] {
    if (count() == 3) throw std::domain_error("three cannot be shown");
    return count();
  };
  return ui::column({
      ui::text(count, " and ", never_three).test_id("count"),
      ui::button("Count", count_up),
      ui::button("Throw", count_and_throw),
      ui::button("Throw later", [=] { after(0, count_and_throw); }),
      ui::button("Throw a number", [] { throw 7; }),  // NOLINT(*-exception-baseclass)
      ui::button("Misuse", [] { Signal<int>().set(1); }),
      ui::button("Abort", [] { std::abort(); }),
      ui::button("Assert", [=] { assert(count() < 0); }),
      ui::button("Exit", [] { std::exit(1); }),  // NOLINT(concurrency-mt-unsafe)
      ui::button("Terminate", [=] { [&] noexcept { count_and_throw(); }(); }),
      ui::button("Overflow", [=] { count.set(descend(0)); }),
  });
}

}  // namespace

int main(int argc, char** argv) {
  refuse_year(1990, "main");
  return run([] { return ui::row({bookkeeping(), mishaps()}); }, argc, argv);
}
