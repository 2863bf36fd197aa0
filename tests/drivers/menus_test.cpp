#include <algorithm>
#include <cctype>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include <weft/services/timers.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/combobox.hpp>
#include <weft/widgets/command_palette.hpp>
#include <weft/widgets/context_menu.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/menu.hpp>
#include <weft/widgets/menu_bar.hpp>
#include <weft/widgets/select.hpp>
#include <weft/widgets/text.hpp>

#include "../../src/widgets/menus/fuzzy.hpp"
#include "drivers/outcome.hpp"

namespace weft {
namespace {

using ui::FuzzyQuery;
using MenuNames = std::vector<std::string>;

MenuNames fuzzy_ranked(std::string_view query, const MenuNames& texts) {
  MenuNames found;
  const auto text = [&](std::size_t at) { return std::string_view(texts[at]); };
  for (const std::size_t at : FuzzyQuery(query).rank(texts.size(), text)) {
    found.push_back(texts[at]);
  }
  return found;
}

std::string fuzzy_marked(std::string_view query, std::string_view text) {
  std::string marked;
  for (const auto& [piece, matched] : FuzzyQuery(query).runs(text)) {
    marked += matched ? concat('[', piece, ']') : piece;
  }
  return marked;
}

/// The score of a word's letters at these places in an ASCII text.
int fuzzy_score_at(const std::string& text, const std::vector<std::size_t>& places) {
  int score = 0;
  for (std::size_t letter = 0; letter < places.size(); ++letter) {
    const std::size_t at = places[letter];
    if (at == 0) {
      score += FuzzyQuery::text_start;
    } else if (text[at - 1] == ' ' || (std::isupper(text[at]) && !std::isupper(text[at - 1]))) {
      score += FuzzyQuery::word_start;
    }
    if (letter > 0) score += places[letter - 1] + 1 == at ? FuzzyQuery::adjacent : FuzzyQuery::gap;
  }
  return score;
}

std::optional<int> fuzzy_best_of_every_placing(const std::string& word, const std::string& text) {
  std::optional<int> best;
  for (unsigned chosen = 0; chosen < 1U << text.size(); ++chosen) {
    std::vector<std::size_t> places;
    std::string letters;
    for (std::size_t at = 0; at < text.size(); ++at) {
      if ((chosen >> at & 1) == 0) continue;
      places.push_back(at);
      letters += static_cast<char>(std::tolower(text[at]));
    }
    if (letters == word) best = std::max(best, std::optional(fuzzy_score_at(text, places)));
  }
  return best;
}

TEST(FuzzyMatch, ScoresAndMarksTheBestOfEveryPlacing) {
  std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
  const auto made_of = [&](std::string_view letters, std::size_t size) {
    std::string text;
    while (text.size() < size) text += letters[random() % letters.size()];
    return text;
  };
  for (int round = 0; round < 400; ++round) {
    const std::string word = made_of("ab", 1 + (random() % 4));
    const std::string text = made_of("aabbAB c", random() % 9);
    const std::optional<int> best = fuzzy_best_of_every_placing(word, text);
    ASSERT_EQ(FuzzyQuery(word).score(text), best) << word << " in " << text;

    std::string whole;
    std::vector<std::size_t> places;
    for (const auto& [piece, matched] : FuzzyQuery(word).runs(text)) {
      for (std::size_t at = 0; matched && at < piece.size(); ++at) {
        places.push_back(whole.size() + at);
      }
      whole += piece;
    }
    ASSERT_EQ(whole, text);
    ASSERT_EQ(places.size(), best ? word.size() : 0);
    ASSERT_EQ(fuzzy_score_at(text, places), best.value_or(0)) << word << " in " << text;
  }
}

TEST(FuzzyMatch, PutsWhatWasMostLikelyMeantFirst) {
  const MenuNames all{"Reset", "Show every tab", "View: Settings", "Settings", "Set up", "Quit"};
  EXPECT_EQ(fuzzy_ranked("set", all),
            (MenuNames{"Set up", "Settings", "View: Settings", "Show every tab", "Reset"}));
  EXPECT_EQ(fuzzy_ranked("tab SHOW", all), MenuNames{"Show every tab"});
  EXPECT_EQ(fuzzy_ranked("  ", all), all);
}

TEST(FuzzyMatch, TakesWholeCharactersOfAnyText) {
  EXPECT_EQ(fuzzy_marked("zur", "ZÜRICH"), "[ZÜR]ICH");
  EXPECT_EQ(fuzzy_marked("łó", "Łódź"), "[Łó]dź");
  EXPECT_EQ(fuzzy_marked("мо", "Москва"), "[Мо]сква");
  EXPECT_EQ(fuzzy_marked("京", "東京都"), "東[京]都");
  EXPECT_EQ(fuzzy_marked("b",
                         "\xE6"
                         "b\xF0"),
            "\xE6[b]\xF0");

  const std::string endless(1'000'000, 'a');
  EXPECT_EQ(FuzzyQuery("b").score(endless + "b"), std::nullopt);
  EXPECT_EQ(fuzzy_marked(endless, endless).size(), endless.size() + 2);
}

/// Each widget over one list, which F1 turns round, F2 cuts to its last and F3 empties.
View changing_menus() {
  auto names = signal(MenuNames{"Ash", "Beech", "Cedar"});
  auto picked = signal("Cedar");
  auto palette = signal(false);
  const auto commands = [=] {
    std::vector<ui::Command> all;
    for (const std::string& name : names()) {
      all.push_back(ui::command(name, [=] {
        names.set({});
        picked.set(name);
      }));
    }
    return all;
  };
  const auto options = [=] {
    std::vector<ui::Option<std::string>> all;
    for (const std::string& name : names()) all.push_back({name, name});
    return all;
  };
  const auto nested = [=] { return std::vector{ui::submenu("Trees", commands())}; };
  const ui::Commands edits = {
      ui::command("", [=] { names.set({names().rbegin(), names().rend()}); }).shortcut("F1"),
      ui::command("", [=] { names.set({names().back()}); }).shortcut("F2"),
      ui::command("", [=] { names.set({}); }).shortcut("F3"),
      ui::command("", [=] { palette.set(true); }).shortcut("F4"),
  };
  const Box page = ui::column({
      ui::menu_bar("Bar", nested),
      ui::menu("Plant", nested),
      ui::select("Tree", picked, options),
      ui::combobox("Name", signal(""), names).on_enter([=] { picked.set("entered"); }),
      ui::command_palette("Palette", palette, commands),
      ui::text(picked).test_id("picked"),
  });
  return ui::accelerators(page, edits, {.capture = true});
}

TEST(Menus, KeepTheirPlaceWhileTheirCommandsChange) {
  EXPECT_EQ(outcome(changing_menus, R"(
      (key-down (role button :name "Plant") "ArrowDown" false) (press "ArrowRight") (press "F1")
      (expect-focused (role menuitem :name "Ash")) (press "ArrowUp") (press "F2")
      (expect-focused (role menu :name "Trees")) (press "Enter") (press "F3")
      (press "ArrowDown") (press "End") (type "a") (press "Enter")
      (expect-text (test-id "picked") "Cedar")
      (press "Escape") (press "Escape") (expect-focused (role button :name "Plant")))"),
            "passed");
}

TEST(Menus, RunACommandThatTakesItselfAway) {
  EXPECT_EQ(outcome(changing_menus, R"(
      (focus (role menuitem :name "Trees")) (press "F1")
      (expect-focused (role menuitem :name "Trees"))
      (press "ArrowUp") (press "F1") (expect-focused (role menuitem :name "Ash"))
      (press "Enter") (expect-text (test-id "picked") "Ash") (expect-absent (role menu))
      (expect-focused (role menuitem :name "Trees")))"),
            "passed");
}

TEST(Menus, LeaveAShortcutUnboundInsideWhatIsDisabled) {
  const auto app = [] -> View {
    auto locked = signal(false);
    const auto lock = ui::command("Lock", [=] { locked.set(true); }).shortcut("ctrl+l");
    return ui::menu_bar("Bar", {ui::submenu("File", {lock}).disabled(locked)});
  };
  const std::string steps = R"((click (text "File")) (shortcut (role menu) "l" 1)
      (expect-absent (role menu)) (press "F10") (press "Enter") (expect-absent (role menu)))";
  EXPECT_EQ(outcome(app, steps), "passed");
  EXPECT_THAT(outcome(app, steps + R"((shortcut (role menubar) "l" 1))"),
              testing::HasSubstr("no shortcut is bound"));
}

TEST(Menus, OpenOnlyTheInnermostContextMenu) {
  const auto app = [] -> View {
    const ui::Commands commands = {ui::menu_separator(), ui::command("Copy", {}),
                                   ui::menu_separator()};
    const View inner = ui::context_menu("Inner", ui::text("Cell"), commands);
    return ui::context_menu("Outer", ui::column(inner), commands);
  };
  EXPECT_EQ(outcome(app, R"((right-click (text "Cell")) (expect-count (role menu) 1)
      (expect-visible (role menu :name "Inner")) (expect-absent (role separator))
      (click (role menuitem)) (expect-absent (role menu)))"),
            "passed");
}

TEST(Menus, LeaveRunningWhatACommandStarts) {
  const auto app = [] -> View {
    auto count = signal(0);
    auto palette = signal(true);
    const auto later = [=] { after(100, [=] { count.set(count() + 1); }); };
    const ui::Commands commands = {ui::command("Later", later).shortcut("F2")};
    return {ui::command_palette("Palette", palette, commands), ui::menu("Menu", commands),
            ui::context_menu("Context", ui::text(count).test_id("count"), commands)};
  };
  EXPECT_EQ(outcome(app, R"((click (role option)) (click (role button)) (click (role menuitem))
      (right-click (test-id "count")) (press "F2") (expect-absent (role menu))
      (advance 100) (expect-text (test-id "count") "3"))"),
            "passed");
}

std::vector<ui::Command> endless_submenus() { return {ui::submenu("More", endless_submenus)}; }

TEST(Menus, RefuseSubmenusWithoutEnd) {
  const auto app = [] -> View { return ui::menu_bar("Bar", endless_submenus); };
  EXPECT_THAT(outcome(app, R"((press "a"))"), testing::HasSubstr("submenus nest at most 32 deep"));
}

TEST(SelectWidget, AppearsWithItsValueAndItsOptionsTogether) {
  const auto app = [] -> View {
    auto size = signal(0);
    auto sizes = signal<std::vector<ui::Option<int>>>();
    const auto load = [=] {
      size.set(2);
      sizes.set({{1, "Small"}, {2, "Large"}});
    };
    return {ui::button("Load", load), ui::select("Early", size, sizes),
            when(size, [=] { return ui::select("Late", size, sizes); })};
  };
  EXPECT_EQ(outcome(app, R"((expect-value (label "Early") "") (click (text "Load"))
      (expect-value (label "Early") "Large") (expect-value (label "Late") "Large"))"),
            "passed");
}

TEST(SelectWidget, FollowsItsOptionsWhileItIsOpen) {
  EXPECT_EQ(outcome(changing_menus, R"(
      (click (label "Tree")) (press "F1") (press "Enter") (expect-value (label "Tree") "Cedar")
      (press "End") (press "F2") (expect-count (role option) 1) (expect-value (label "Tree") "")
      (press "F3") (expect-absent (role listbox)) (press "Home") (type "a") (press "Enter")
      (expect-text (test-id "picked") "Cedar"))"),
            "passed");
  EXPECT_THAT(outcome(changing_menus, R"((select-option (label "Tree") "Oak"))"),
              testing::HasSubstr("no-such-option"));
}

TEST(SelectWidget, FindsALabelInAnyCaseOfItsAlphabet) {
  const auto app = [] -> View {
    return ui::select("City", signal(0), {{1, "Évora"}, {2, "Минск"}, {3, "Москва"}});
  };
  EXPECT_EQ(outcome(app, R"((focus (label "City")) (type "мо\n")
      (expect-value (label "City") "Москва") (type "é\n") (expect-value (label "City") "Évora"))"),
            "passed");
}

TEST(ComboboxWidget, GivesTheAppOnlyAnEnterThatItDoesNotUse) {
  EXPECT_EQ(outcome(changing_menus, R"(
      (fill (label "Name") "ee") (press "ArrowDown") (press "Enter")
      (expect-value (label "Name") "Beech") (expect-text (test-id "picked") "Cedar")
      (press "ArrowUp") (press "F2") (press "Enter")
      (expect-value (label "Name") "Beech") (expect-text (test-id "picked") "entered"))"),
            "passed");
}

TEST(CommandPalette, FollowsItsCommandsWhileItIsOpen) {
  EXPECT_EQ(outcome(changing_menus, R"(
      (key-down (label "Name") "F4" false) (press "ArrowUp") (press "F2")
      (expect-attr (role option :name "Cedar") aria-selected "true") (press "F3") (press "Enter")
      (real-click (text "No command matches")) (expect-focused (label "Search")))"),
            "passed");
}

TEST(CommandPalette, MountsAWindowOfTenThousandCommands) {
  const auto app = [] -> View {
    auto ran = signal(0);
    auto open = signal(false);
    std::vector<ui::Command> commands;
    for (int number = 1; number <= 10'000; ++number) {
      commands.push_back(ui::command(concat("Open ticket ", number), [=] { ran.set(number); }));
    }
    return {ui::button("Find", [=] { open.set(true); }), ui::text(ran).test_id("ran"),
            ui::command_palette("Palette", open, commands)};
  };
  EXPECT_EQ(outcome(app, R"((mark-metrics) (click (text "Find"))
      (expect-metric-delta-at-most rows_created 20) (fill (label "Search") "ot 987")
      (press "Enter") (expect-text (test-id "ran") "987"))"),
            "passed");
}

}  // namespace
}  // namespace weft
