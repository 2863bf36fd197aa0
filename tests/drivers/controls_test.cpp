// Dates, the locale's text, and what the gallery's specs cannot show of the controls.

#include <chrono>
#include <cmath>
#include <random>

#include <gmock/gmock.h>

#include <weft/services/locale.hpp>
#include <weft/tester.hpp>
#include <weft/ui.hpp>
#include <weft/view.hpp>

namespace weft {

inline void PrintTo(Date date, std::ostream* out) { *out << Locale().date(date, "%Y-%m-%d"); }

namespace {

Locale german_locale() {
  return {
      .tag = "de", .decimal = ",", .group = ".", .first_weekday = 1, .date_pattern = "%d.%m.%Y"};
}

TEST(Dates, AgreeWithTheStandardLibrary) {
  using namespace std::chrono;
  const auto date_of = [](year_month_day date) {
    return Date{int(date.year()), int(unsigned(date.month())), int(unsigned(date.day()))};
  };
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 20'000; ++round) {
    const int serial = std::uniform_int_distribution(-700'000, 2'900'000)(random);
    const year_month_day model{sys_days(days(serial))};
    const Date date = Date().plus_days(serial);
    ASSERT_EQ(date, date_of(model));
    ASSERT_EQ(date.serial(), serial);
    ASSERT_EQ(unsigned(date.weekday()), weekday(sys_days(model)).c_encoding());

    const int count = std::uniform_int_distribution(-30, 30)(random);
    const year_month_day later = model + months(count);
    ASSERT_EQ(date_of(later).valid(), later.ok());
    ASSERT_EQ(date.plus_months(count),
              date_of(later.ok() ? later : year_month_day(later.year() / later.month() / last)));
  }
}

TEST(Dates, StopAtTheCalendarsEnds) {
  constexpr int most = std::numeric_limits<int>::max();
  EXPECT_EQ(Date().plus_days(most), (Date{9999, 12, 31}));
  EXPECT_EQ(Date().plus_months(-most), (Date{1, 1, 1}));
  EXPECT_EQ((Date{most, -4, 99}.plus_days(0)), (Date{9999, 1, 31}));
}

TEST(LocaleText, ReadsEveryNumberThatItWrites) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  for (const Locale& each : {Locale(), german_locale(), Locale{.decimal = ",", .group = "\u202F"},
                             Locale{.higher_groups = 2}, Locale{.lowest_group = 0}}) {
    for (int round = 0; round < 1000; ++round) {
      const double number = std::uniform_real_distribution(-1.0, 1.0)(random) *
                            std::pow(10, std::uniform_int_distribution(-9, 24)(random));
      ASSERT_EQ(each.read_number(each.number(number)), number) << each.number(number);
    }
  }
  EXPECT_EQ(Locale().number(-0.001, 2), "0.00");
  EXPECT_EQ(Locale().number(-999.996, 2), "-1,000.00");
}

TEST(LocaleText, RefusesASeparatorThatIsOutOfPlace) {
  for (const char* text : {"1,5", "1,23", "1,2345", ",123", "1,", "0,123", "1.2,3", "1.2.3", "--1",
                           "+-1", "-", ".", "", "e5", "1e999", "NaN", "1 000"}) {
    EXPECT_EQ(Locale().read_number(text), std::nullopt) << text;
  }
  EXPECT_EQ(german_locale().read_number("1.5"), std::nullopt);
  EXPECT_EQ(german_locale().read_number("\u22121.500,"), -1500);
  EXPECT_EQ((Locale{.decimal = ",", .group = "\u202F"}.read_number("1 500.5")), 1500.5);
}

TEST(LocaleText, ReadsADateInItsOwnOrderOrInISOs) {
  EXPECT_EQ(Locale().read_date("3/9/2025"), (Date{2025, 3, 9}));
  EXPECT_EQ(german_locale().read_date("3. 9. 2025"), (Date{2025, 9, 3}));
  EXPECT_EQ(german_locale().read_date("2025-03-09"), (Date{2025, 3, 9}));
  EXPECT_EQ(Locale{.date_pattern = "%Y-%d-%m"}.read_date("2025-03-09"), (Date{2025, 9, 3}));
  for (const char* text :
       {"", "3/9", "3/9/25", "3/9/2025/1", "3 May 9 2025", "99999999999/9/2025"}) {
    EXPECT_EQ(Locale().read_date(text), std::nullopt) << text;
  }
}

TEST(Sliders, FollowThePointerToTheNearestStep) {
  Signal<float> level;
  Tester tester([&] {
    level = signal(0.1F);
    return ui::slider("Level", level).max(0.95).step(0.1).width(208);
  });
  const by::Locator slider = by::role("slider", "Level");
  EXPECT_EQ(tester.attribute(slider, "aria-valuenow"), "0.1");
  // The thumb travels 190 pixels, from 9 pixels in.
  const geometry::Rect track = tester.box(slider);
  tester.click({track.x + 9 + 63, track.y + 12});
  EXPECT_EQ(level.peek(), 0.3F);
  EXPECT_TRUE(tester.focused(slider));
  tester.drag(slider, {track.right() + 100, track.y + 200});
  EXPECT_EQ(level.peek(), 0.95F);
  tester.move(slider);
  tester.press("ArrowLeft");
  EXPECT_EQ(level.peek(), 0.9F);

  tester.run(R"((fill (role slider) "0.4"))");
  EXPECT_EQ(level.peek(), 0.4F);
  EXPECT_THAT([&] { tester.run(R"((fill (role slider) "0.45"))"); },
              testing::ThrowsMessage<std::exception>(testing::HasSubstr("do not bring it")));
}

TEST(Sliders, SurviveLimitsThatMakeNoSense) {
  Signal<std::uint8_t> level;
  Signal<double> most;
  Tester tester([&] {
    level = signal<std::uint8_t>(7);
    most = signal(-5.0);
    return ui::slider("Level", level).min(NAN).max(most).step(0);
  });
  tester.run(R"((expect-value (role slider) "0") (focus (role slider)))");
  EXPECT_EQ(level.peek(), 7);
  most.set(1e9);
  tester.press("End");
  EXPECT_EQ(level.peek(), 255);
}

TEST(NumberFields, FollowTheLocaleThatIsProvided) {
  Signal<std::optional<double>> weight;
  Tester tester([&] {
    weight = signal<std::optional<double>>();
    return provide(german_locale(), [&] { return ui::number_field("Weight", weight).step(0.1); });
  });
  const by::Locator field = by::label("Weight");
  tester.focus(field);
  for (int press = 0; press < 4; ++press) tester.press("ArrowUp");
  EXPECT_EQ(weight.peek(), 0.3);
  EXPECT_EQ(tester.value(field), "0,3");
  tester.fill(field, "");
  EXPECT_EQ(weight.peek(), std::nullopt);
  tester.type("-1.200,5\n");
  EXPECT_EQ(tester.value(field), "-1200,5");
  tester.fill(field, "1.5");
  EXPECT_EQ(tester.count(by::text("Enter a number")), 1U);
  EXPECT_EQ(weight.peek(), -1200.5);
}

TEST(NumberFields, RefuseWhatTheirTypeCannotHoldExactly) {
  Signal<std::int64_t> serial;
  Tester tester([&] { return ui::number_field("Serial", serial = signal<std::int64_t>(1)); });
  tester.focus(by::label("Serial"));
  tester.press("ctrl+a");
  tester.type("9007199254740993\n");
  EXPECT_EQ(serial.peek(), 1);
  EXPECT_EQ(tester.count(by::text("Enter 9007199254740991 or less")), 1U);
}

TEST(NumberFields, ReadRefusedTextAgainWhenALimitMoves) {
  Signal<int> seats;
  Signal<double> most;
  Tester tester(
      [&] { return ui::number_field("Seats", seats = signal(1)).max(most = signal(8.0)); });
  tester.fill(by::label("Seats"), "20");
  tester.press("Enter");
  most.set(10);
  tester.run(R"((expect-visible (text "Enter 10 or less")))");
  EXPECT_EQ(seats.peek(), 1);
  most.set(20);
  tester.run(R"((expect-no-attr (label "Seats") aria-invalid))");
  EXPECT_EQ(seats.peek(), 20);
}

TEST(Calendars, FollowTheLocaleAndLimitsThatMoveWhileOpen) {
  Signal<Date> due, last;
  Tester tester([&] {
    due = signal(Date{2024, 2, 29});
    last = signal(Date{2030, 1, 1});
    return provide(german_locale(), [&] { return ui::date_picker("Due", due).max(last); });
  });
  tester.run(R"((real-click (label "Choose a date")) (press "shift+PageDown") (press "Home")
                (expect-focused (label "24.02.2025"))
                (expect-text (nth 1 (role columnheader)) "Mon"))");
  last.set({2024, 12, 10});
  tester.run(R"((press "ArrowRight") (expect-focused (label "10.12.2024")) (press "Space")
                (expect-absent (role dialog)))");
  EXPECT_EQ(due.peek(), (Date{2024, 12, 10}));

  due.set({0, 13, 40});
  tester.run(R"((press "Enter") (press "shift+PageUp") (press "ArrowUp")
                (expect-focused (label "24.01.0001")))");
}

TEST(RadioGroups, KeepTheFocusWhileTheirOptionsChange) {
  using Sizes = std::vector<ui::Option<int>>;
  Signal<Sizes> sizes;
  Tester tester([&] {
    sizes = signal(Sizes{{1, "One"}, {2, "Two"}});
    return ui::segmented("Size", signal(2), sizes);
  });
  tester.press("Tab");
  sizes.set({{1, "Small"}, {2, "Medium"}, {3, "Large"}});
  tester.run(R"((expect-focused (label "Medium")) (expect-checked (label "Medium") true))");
  sizes.set({{2, "Medium"}});
  EXPECT_TRUE(tester.checked(by::role("radio")));
  sizes.set({});
  EXPECT_EQ(tester.count(by::role("radio")), 0U);
}

TEST(FormControls, AreCheckedDisabledAndResetWithTheirForm) {
  struct Account {
    std::string password, notes;
    int seats = 1, volume = 0;
    bool agreed = false;
  };
  Tester tester([] {
    auto form = ui::form_of(store<Account>());
    auto locked = signal(false);
    return form.view({
        form.control(&Account::password, [](auto s) { return ui::password_field("Key", s); })
            .required("No key")
            .disabled(locked),
        form.control(&Account::notes, [](auto s) { return ui::text_area("Notes", s); })
            .required("No notes")
            .disabled(locked),
        form.control(&Account::seats, [](auto s) { return ui::number_field("Seats", s); }),
        form.control(&Account::volume,
                     [=](auto s) { return ui::slider("Volume", s).disabled(locked); })
            .check([](int volume) { return volume > 0; }, "Too quiet"),
        form.control(&Account::agreed, [](auto s) { return ui::toggle("Agree", s); }).required(),
        ui::toggle("Lock", locked, [=](bool lock) { locked.set(lock); }),
        ui::submit_button("Send"),
        ui::button("Reset", [=] { form.reset(); }),
        ui::text([=] { return form.valid(); }).test_id("valid"),
    });
  });
  tester.run(R"(
    (click (text "Send")) (expect-focused (label "Key")) (expect-visible (text "Too quiet"))
    (expect-attr (label "Volume") aria-invalid "true")
    (type "secret\n") (expect-focused (label "Notes"))
    (check (label "Lock")) (expect-disabled (label "Show password") true)
    (expect-disabled (label "Notes") true) (expect-disabled (label "Volume") true)
    (click (text "Send")) (expect-focused (label "Agree")) (press "Space")
    (expect-text (test-id "valid") "true")
    (fill (label "Seats") "many") (expect-text (test-id "valid") "false")
    (click (text "Reset")) (expect-value (label "Seats") "1")
    (expect-checked (label "Agree") false))");
}

TEST(BrokenImages, ShowTheirAltText) {
  Tester tester(
      [] { return ui::row(ui::image("MMM", "/none.png").font_size(40).color(rgb(0xff0000))); },
      {.allow_warnings = true});
  const geometry::Rect box = tester.box(by::role("img"));
  int inked = 0;
  for (int x = 0; x < box.width; ++x) {
    inked += tester.color_at(box.x + x, box.y + (box.height / 2)) == 0xffff0000 ? 1 : 0;
  }
  EXPECT_GT(inked, 12);
}

}  // namespace
}  // namespace weft
