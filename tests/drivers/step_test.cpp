#include <stdexcept>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/base/error.hpp>
#include <weft/base/metrics.hpp>
#include <weft/html.hpp>
#include <weft/view.hpp>

#include "drivers/outcome.hpp"

namespace weft {
namespace {

using namespace html;
using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// Controls of each kind, and a log of the events that they hear.
View controls() {
  auto log = signal("");
  auto modal = signal(false);
  const auto note = [=](const std::string& entry) { log.set(log() + entry + ";"); };
  const auto hears = [=](Element element, std::initializer_list<EventType<Event>> types) {
    for (const auto type : types) element.on(type, [=] { note(type.name); });
    return element;
  };
  using Type = EventType<Event>;

  return {
      hears(button("Pad").test_id("pad"), {Type("pointerdown"), Type("focus"), Type("pointerup"),
                                           Type("click"), Type("dblclick"), Type("contextmenu")}),
      hears(html::div("Zone").test_id("zone"),
            {Type("pointerenter"), Type("pointerleave"), Type("pointerup")})
          .on(events::scroll, [=](const ScrollEvent& at) { note(std::to_string(int(at.top))); })
          .on(EventType<CustomEvent>("picked"), [=](const CustomEvent& e) { note(e.detail); }),
      input()
          .label("Keys")
          .on_key_down([=](const KeyEvent& e) {
            note(std::string(e.ctrl ? "ctrl+" : "") + (e.shift ? "shift+" : "") + e.key);
          })
          .on_key("ctrl+shift+s", [=] { note("saved"); }),
      form({
               hears(input().label("Name"), {Type("input"), Type("change"), Type("blur"),
                                             Type("compositionstart"), Type("compositionend")}),
               input().type("checkbox").label("Agree"),
               select({option("Small").value("s"), option("Large").value("l")}).label("Size"),
           })
          .test_id("form")
          .on_submit([=] { note("submit"); }),
      button("Off").disabled(),
      button("Open").on_click([=] { modal.set(true); }),
      when(modal, [] { return html::div("Sure?").role("dialog").aria("aria-modal", true); }),
      p(log).test_id("log"),
  };
}

TEST(Action, SendsItsEvents) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((click (text "Pad")))", "click;"},
      {R"((real-click (text "Pad")))", "pointerdown;focus;pointerup;click;"},
      {R"((double-click (text "Pad")))",
       "pointerdown;focus;pointerup;click;pointerdown;pointerup;click;dblclick;"},
      {R"((right-click (text "Pad")))", "pointerdown;focus;contextmenu;pointerup;"},
      {R"((pointer-down (text "Pad")))", "pointerdown;focus;"},
      {R"((pointer-up (text "Pad")))", "pointerup;"},
      {R"((pointer-enter (text "Zone")) (pointer-leave (text "Zone")))",
       "pointerenter;pointerleave;"},
      {R"((drag (text "Pad") (text "Zone")))", "pointerdown;focus;pointerenter;pointerup;"},
      {R"((scroll (test-id "zone") 120))", "120;"},
      {R"((key-down (label "Keys") "Enter" false) (key-down (label "Keys") "F2" true))",
       "Enter;shift+F2;"},
      {R"((shortcut (label "Keys") "s" 3))", "ctrl+shift+s;saved;"},
      {R"((focus (label "Keys")) (press "ctrl+shift+p") (type "hé"))", "ctrl+shift+P;h;é;"},
      {R"((fill (label "Name") "Ada"))", "input;"},
      {R"((fill (label "Name") "Ada") (blur (label "Name")))", "input;change;blur;"},
      {R"((change (label "Name") "Ada"))", "input;change;"},
      {R"((submit (test-id "form")))", "submit;"},
      {R"((composition-start (label "Name")) (composition-end (label "Name")))",
       "compositionstart;compositionend;"},
      {R"((custom-event (text "Zone") "picked" "red"))", "red;"},
  };
  for (const auto& [steps, log] : cases) {
    const std::string check = R"((expect-text (test-id "log") ")" + log + "\")";
    EXPECT_EQ(outcome(controls, steps + check), "passed") << steps;
  }
}

TEST(Action, ChangesAControlsState) {
  EXPECT_EQ(outcome(controls, R"(
      (fill (label "Name") "Ad") (type "a") (expect-value (label "Name") "Ada")
      (check (label "Agree")) (check (label "Agree")) (expect-checked (label "Agree") true)
      (uncheck (label "Agree")) (expect-checked (label "Agree") false)
      (select-option (label "Size") "l") (expect-value (label "Size") "l")
      (focus (label "Name")) (press "Tab") (expect-focused (label "Agree")))"),
            "passed");
}

TEST(Action, FailsOnWhatAPersonCouldNotUse) {
  // Each form, with @ for its locator.
  for (const std::string form : {"click @",
                                 "real-click @",
                                 "double-click @",
                                 "right-click @",
                                 "pointer-down @",
                                 "pointer-up @",
                                 "pointer-enter @",
                                 "pointer-leave @",
                                 "drag @ (role dialog)",
                                 "drag (role dialog) @",
                                 "scroll @ 1",
                                 "key-down @ \"a\" false",
                                 "shortcut @ \"a\" 1",
                                 "fill @ \"a\"",
                                 "change @ \"a\"",
                                 "select-option @ \"a\"",
                                 "check @",
                                 "uncheck @",
                                 "submit @",
                                 "focus @",
                                 "blur @",
                                 "composition-start @",
                                 "composition-end @",
                                 "custom-event @ \"a\" \"b\""}) {
    const auto on = [&](const std::string& text) {
      const auto step = std::string(form).replace(form.find('@'), 1, "(text \"" + text + "\")");
      return outcome(controls, "(click (text \"Open\")) (" + step + ")");
    };
    EXPECT_THAT(on("None"), StartsWith(R"((text "None") finds nothing)")) << form;
    EXPECT_THAT(on("Off"), StartsWith(R"((text "Off") is disabled)")) << form;
    EXPECT_THAT(on("Pad"), StartsWith(R"((text "Pad") is behind a modal)")) << form;
  }
}

TEST(Action, FailsWhereItMakesNoSense) {
  const std::pair<std::string, std::string> cases[] = {
      {R"((shortcut (label "Keys") "s" 1))", R"(no shortcut is bound to "s")"},
      {R"((fill (text "Zone") "a"))", "wrong-element"},
      {R"((focus (text "Zone")))", "wrong-element"},
      {R"((check (text "Zone")))", "wrong-element"},
      {R"((submit (text "Zone")))", "wrong-element"},
      {R"((select-option (label "Size") "xl"))", "no-such-option"},
  };
  for (const auto& [step, cause] : cases) EXPECT_THAT(outcome(controls, step), StartsWith(cause));
}

TEST(Action, FailsWhereThePointerPassesThrough) {
  const auto app = [] { return View(html::div({button("In")}).ignore_pointer()); };
  for (const std::string verb : {"real-click", "double-click", "right-click", "pointer-down",
                                 "pointer-up", "pointer-enter", "pointer-leave"}) {
    EXPECT_THAT(outcome(app, "(" + verb + " (role button))"), HasSubstr("pointer_events is none"));
  }
  EXPECT_EQ(outcome(app, "(click (role button))"), "passed");
}

TEST(Action, SpellsKeysAsPressDoes) {
  EXPECT_EQ(
      outcome(controls,
              R"((key-down (label "Keys") "esc" false) (expect-text (test-id "log") "Escape;"))"),
      "passed");
  for (const char* step :
       {R"((key-down (label "Keys") "Entr" false))", R"((shortcut (label "Keys") "Entr" 1))"}) {
    EXPECT_THAT([&] { outcome(controls, step); },
                testing::ThrowsMessage<std::invalid_argument>(HasSubstr("Enter")));
  }
}

TEST(Check, PassesOnTheTruthAndShowsItOtherwise) {
  struct Case {
    std::string right, wrong, expected, actual;
  };
  const Case cases[] = {
      {R"(visible (text "Pad"))", R"(visible (text "No"))", "1 element", "0 elements"},
      {R"(absent (text "No"))", R"(absent (text "Pad"))", "0 elements", "1 element"},
      {"count (role button) 3", "count (role button) 2", "2 elements", "3 elements"},
      {R"(text (test-id "pad") "Pad")", R"(text (test-id "pad") "Pad ")", R"("Pad ")", R"("Pad")"},
      {R"(value (label "Name") " a")", R"(value (label "Name") "a")", R"("a")", R"(" a")"},
      {R"(value (label "Keys") "")", R"(value (text "Zone") "")", R"("")", "none"},
      {R"(attr (text "Off") disabled "")", R"(attr (text "Pad") disabled "")", R"("")", "none"},
      {R"(no-attr (text "Pad") disabled)", R"(no-attr (text "Off") disabled)", "none", R"("")"},
      {R"(checked (label "Agree") false)", R"(checked (label "Agree") true)", "true", "false"},
      {R"(checked (label "Agree") false)", R"(checked (text "Pad") false)", "false", "none"},
      {R"(disabled (text "Off") true)", R"(disabled (text "Pad") true)", "true", "false"},
      {R"(focused (label "Name"))", R"(focused (text "Pad"))", R"(focus on button "Pad")",
       R"(focus on textbox "Name")"},
      {R"(updates (test-id "log") 1)", R"(updates (test-id "log") 0)", "0", "1"},
      {"metric-delta dirty_source_roots 1", "metric-delta dirty_source_roots 2", "2", "1"},
      {"metric-delta-at-most effect_runs 1", "metric-delta-at-most effect_runs 0", "at most 0",
       "1"},
      {"metric-delta-at-most effect_runs 2", "metric-delta effect_runs 0", "0", "1"},
  };
  const auto after_typing = [](const std::string& check) {
    return outcome(controls, R"((mark-metrics) (fill (label "Name") " a") (expect-)" + check + ")");
  };
  for (const auto& [right, wrong, expected, actual] : cases) {
    EXPECT_EQ(after_typing(right), "passed");
    EXPECT_THAT(after_typing(wrong), AllOf(HasSubstr("expected: " + expected + "\n"),
                                           HasSubstr("actual:   " + actual + "\n")));
  }
}

View troubled() {
  auto hoard = signal(std::vector<char>());
  return {
      button("Warn").on_click([] { warn({"odd: something is off"}); }),
      button("Throw").on_click([] { throw std::runtime_error("boom"); }),
      button("Throw 7").on_click([] { throw 7; }),  // NOLINT(bugprone-std-exception-baseclass)
      button("Hoard").on_click([=] { hoard.update([](auto& bytes) { bytes.resize(1000); }); }),
      button("Free").on_click([=] { hoard.set({}); }),
  };
}

TEST(Work, SeesTheAppsHeapAndNothingOfTheDrivers) {
  EXPECT_EQ(outcome(troubled, R"(
      (mark-metrics) (real-click (text "Hoard"))
      (expect-metric-delta retained_alloc_delta 1) (expect-metric-delta retained_bytes_delta 1000)
      (mark-metrics) (click (text "Free")) (expect-metric-delta retained_bytes_delta -1000))"),
            "passed");
}

TEST(Work, CountsTheMountUntilTheFirstMark) {
  EXPECT_EQ(outcome([] { return View(p(memo([] { return 1; }))); },
                    "(expect-metric-delta derived_calls 1) (mark-metrics)"
                    "(expect-metric-delta derived_calls 0)"),
            "passed");
}

TEST(Work, WhatCannotBeObservedIsReportedAsNotChecked) {
  const spec::Result result = run_steps(troubled,
                                        "(mark-metrics)\n(expect-metric-delta pixels_painted 5)"
                                        "(expect-metric-delta stale_task_results_ignored 0)");
  EXPECT_EQ(result.status(), spec::Status::passed);
  ASSERT_EQ(result.not_checked.size(), 1);
  EXPECT_EQ(result.not_checked[0].position, spec::Position(3, 1));
}

TEST(Work, ASpecWithNothingCheckedSaysSo) {
  const std::string unseen = "(mark-metrics) (expect-metric-delta pixels_painted 5)";
  EXPECT_TRUE(run_steps(troubled, unseen).nothing_checked);
  EXPECT_FALSE(run_steps(troubled, unseen + "(expect-metric-delta rows_moved 0)").nothing_checked);
}

TEST(Run, TroubleInTheAppFailsTheStepThatCausedIt) {
  const std::pair<std::string, std::string> cases[] = {
      {"Warn", "the app warned: odd: something is off"},
      {"Throw", "the app threw: boom"},
      {"Throw 7", "the app threw something"},
  };
  for (const auto& [name, cause] : cases) {
    const spec::Result result = run_steps(
        troubled, "(mark-metrics)\n  (click (text \"" + name + "\"))\n(click (role link))");
    ASSERT_EQ(result.status(), spec::Status::failed);
    EXPECT_EQ(result.failure->position, spec::Position(3, 3));
    EXPECT_THAT(result.failure->message, StartsWith(cause));
  }
}

TEST(Run, TroubleAtEitherEndOfTheAppsLifeIsAFailure) {
  const auto cannot_start = []() -> View { fail("broken: at the start"); };
  const auto cannot_stop = [] {
    on_cleanup([] { warn({"broken: at the end"}); });
    return View();
  };
  EXPECT_EQ(run_steps(cannot_start, "(mark-metrics)").failure.value().phase, spec::Phase::mount);
  EXPECT_EQ(run_steps(cannot_stop, "(mark-metrics)").failure.value().phase, spec::Phase::unmount);
}

TEST(Run, LeavesNothingBehind) {
  const Metrics before = metrics();
  EXPECT_EQ(outcome(controls, R"((fill (label "Name") "a") (click (text "Open")))"), "passed");
  EXPECT_EQ((metrics() - before)[Metric::retained_bytes_delta], 0);
}

}  // namespace
}  // namespace weft
