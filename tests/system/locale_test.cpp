// The C library's own locales, compiled for the test. tests/web/controls.test.mjs has a browser's.

#include <cstdlib>

#include <weft/services/locale_operations.hpp>

#include "app.hpp"

namespace weft::system {
namespace {

class Locales : public testing::Test {
 protected:
  /// Its rules for sorting are left out, as they take seconds to compile.
  void compile(const std::string& name) const {
    const std::string command = concat(
        R"(sed -e '/^LC_COLLATE/,/^END LC_COLLATE/c LC_COLLATE\ncopy "C"\nEND LC_COLLATE' )",
        "/usr/share/i18n/locales/", name, " | localedef -f UTF-8 '", scratch.path(name), ".UTF-8'");
    // NOLINTNEXTLINE(bugprone-command-processor)
    ASSERT_EQ(std::system(command.c_str()), 0) << command;
  }

  /// What a fresh app makes of its environment.
  static std::string sample() {
    const App app;
    const Locale& user = locale();
    const Date day{2025, 3, 9};
    EXPECT_EQ(user.read_number(user.number(-1234567.5)), -1234567.5);
    EXPECT_EQ(user.read_date(user.date(day)), day);
    return concat(user.tag, '|', user.number(1234567.5), '|', user.date(day), '|',
                  user.date(day, user.month_pattern), '|', user.short_months[0], '|',
                  user.weekdays[user.first_weekday]);
  }

  const Scratch scratch;
  const Variable folder{"LOCPATH", scratch.path("")};
};

TEST_F(Locales, ComeFromTheEnvironment) {
  for (const auto& [name, expected] : {
           std::pair{"de_DE", "de-DE|1.234.567,5|09.03.2025|März 2025|Jan|Montag"},
           {"fr_FR", "fr-FR|1\u202F234\u202F567,5|09/03/2025|mars 2025|janv.|lundi"},
           {"en_IN", "en-IN|12,34,567.5|09/03/2025|March 2025|Jan|Sunday"},
           {"ja_JP", "ja-JP|1,234,567.5|2025年03月09日|2025年3月|1月|日曜日"},
       }) {
    compile(name);
    const Variable all("LC_ALL", concat(name, ".UTF-8"));
    EXPECT_EQ(sample(), expected);
  }
  const Variable all("LC_ALL", std::nullopt), numbers("LC_NUMERIC", "de_DE.UTF-8"),
      dates("LC_TIME", "en_IN.UTF-8");
  EXPECT_EQ(sample(), "en-IN|1.234.567,5|09/03/2025|March 2025|Jan|Sunday");
}

TEST_F(Locales, AreAmericanWhereThereIsNone) {
  for (const char* name : {"C", "POSIX", "C.UTF-8", "xx_YY.UTF-8"}) {
    const Variable all("LC_ALL", name);
    EXPECT_EQ(sample(), "en-US|1,234,567.5|03/09/2025|March 2025|Jan|Sunday") << name;
  }
}

TEST_F(Locales, GiveTheTimeZonesOffsetAtAnInstant) {
  const Variable zone("TZ", "EST5EDT,M3.2.0,M11.1.0");
  const App app;
  const auto offset_at = [](const char* time) {
    return detail::call(port::locale_utc_offset, {time})->at(0);
  };
  EXPECT_EQ(offset_at("1735689600000"), "-18000");
  EXPECT_EQ(offset_at("1751328000000"), "-14400");
}

}  // namespace
}  // namespace weft::system

/// glibc's `newlocale` never frees its copy of LOCPATH.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" const char* __lsan_default_suppressions() { return "leak:__argz_add_sep"; }
