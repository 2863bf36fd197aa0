// What a screen keeps from frame to frame must never show: it is compared with a fresh one.

#include <algorithm>
#include <cstdlib>
#include <random>

#include <weft/base/metrics.hpp>

#include "rig.hpp"

namespace weft::screen {
namespace {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int below(std::size_t limit) { return static_cast<int>(engine_() % limit); }
  bool one_in(int count) { return below(count) == 0; }
  double up_to(int limit) { return below(limit * 4) / 4.0; }
  Color color() { return rgb(engine_() & 0xffffff, one_in(3) ? 0.5 : 1); }

 private:
  std::mt19937 engine_;
};

Style random_layout(Dice& dice) {
  Style style;
  const auto maybe = [&](int odds, auto change) {
    if (dice.one_in(odds)) style = change();
  };
  maybe(2, [&] { return style.display(dice.one_in(4) ? Display::grid : Display::flex); });
  maybe(2, [&] { return style.direction(Direction::column); });
  maybe(3, [&] { return style.wrap().gap(dice.up_to(8)); });
  maybe(4, [&] { return style.columns({fr(1), 40}).align(Align::center); });
  maybe(3, [&] { return style.width(dice.one_in(3) ? percent(60) : Length(dice.up_to(160))); });
  maybe(3, [&] { return style.height(dice.up_to(100)); });
  maybe(3, [&] { return style.padding(dice.up_to(10)); });
  maybe(5, [&] { return style.margin(dice.up_to(12) - 4).grow(); });
  maybe(4, [&] { return style.overflow(dice.one_in(2) ? Overflow::scroll : Overflow::hidden); });
  maybe(7, [&] { return style.position(Position::relative).top(dice.up_to(10)); });
  maybe(8, [&] { return style.position(Position::absolute).left(dice.up_to(200)); });
  maybe(25, [&] { return style.position(Position::fixed).top(dice.up_to(150)); });
  maybe(6, [&] { return style.z_index(dice.below(4) - 1); });
  maybe(30, [&] { return style.display(Display::none); });
  maybe(6, [&] { return style.font_size(9 + dice.up_to(12)).italic(); });
  maybe(10, [&] { return style.ellipsis(); });
  maybe(10, [&] { return style.text_align(TextAlign::end); });
  return style;
}

Style random_style(Dice& dice) {
  Style style = random_layout(dice);
  const auto maybe = [&](int odds, auto change) {
    if (dice.one_in(odds)) style = change();
  };
  maybe(2, [&] { return style.background(dice.color()); });
  maybe(12, [&] { return style.background(linear_gradient(70, dice.color(), rgb(0xff))); });
  maybe(4, [&] { return style.border(1 + dice.below(3), dice.color()); });
  maybe(3, [&] { return style.radius(dice.up_to(14)); });
  maybe(8, [&] { return style.shadow({.y = 4, .blur = 9, .color = dice.color()}); });
  maybe(10, [&] { return style.outline(2, dice.color(), 2); });
  maybe(5, [&] { return style.color(dice.color()); });
  maybe(12, [&] { return style.decoration(Decoration::underline); });
  maybe(12, [&] { return style.opacity(0.6); });
  maybe(14, [&] { return style.translate(dice.up_to(30), percent(20)); });
  maybe(25, [&] { return style.scale(0.5 + dice.up_to(1)); });
  maybe(25, [&] { return style.rotate(dice.up_to(90)); });
  maybe(4, [&] { return style.when_hovered(Style().background(dice.color()).padding(3)); });
  return style;
}

std::string random_text(Dice& dice) {
  constexpr std::string_view words[] = {"a",     " ", "fjord ", "Weft ",
                                        "שלום ", "W", "é",      "long-word "};
  std::string text;
  for (int count = dice.below(6); count > 0; --count) text += words[dice.below(std::size(words))];
  return text;
}

/// A tree of elements whose every part can be changed, and that any number of rigs can show.
class Garden {
 public:
  explicit Garden(unsigned seed) : dice(seed) {
    scope_.run([&] { plant(0); });
  }

  View view(int index = 0) const {
    const Plant& plant = plants_[index];
    if (plant.kind == Kind::field) {
      return ui::text_area("Text", plant.text, ui::Label::hidden).style(plant.style);
    }
    const View inside = {plant.text, each(plant.shown, std::identity(),
                                          [this](Row<int> child) { return view(child.peek()); })};
    return (plant.kind == Kind::span ? Box("span", inside) : Box("div", inside)).style(plant.style);
  }

  void edit() {
    const Plant& plant = plants_[dice.below(plants_.size())];
    std::vector<int> shown = plant.shown.peek();
    switch (dice.below(4)) {
      case 0: return plant.style.set(random_style(dice));
      case 1: return plant.text.set(random_text(dice));
      case 2:
        if (!shown.empty()) std::swap(shown.front(), shown[dice.below(shown.size())]);
        return plant.shown.set(shown);
      default:
        if (plant.children.empty()) return;
        const int child = plant.children[dice.below(plant.children.size())];
        if (std::erase(shown, child) == 0) shown.push_back(child);
        return plant.shown.set(shown);
    }
  }

  Dice dice;

 private:
  enum class Kind : std::uint8_t { div, span, field };

  struct Plant {
    Kind kind;
    Signal<Style> style;
    Signal<std::string> text;
    Signal<std::vector<int>> shown;
    std::vector<int> children;
  };

  int plant(int depth) {
    const int index = static_cast<int>(plants_.size());
    const Kind kind =
        depth > 0 && dice.one_in(12) ? Kind::field : (dice.one_in(4) ? Kind::span : Kind::div);
    plants_.push_back({kind, signal(dice.one_in(4) ? Style() : random_style(dice)),
                       signal(random_text(dice)), signal(std::vector<int>())});
    // A few have enough children to be indexed.
    const bool wide = depth == 2 && dice.one_in(8);
    for (int count = depth == 3 ? 0 : (wide ? 40 : 1 + dice.below(3)); count > 0; --count) {
      const int child = plant(depth + 1);
      plants_[index].children.push_back(child);
    }
    plants_[index].shown.set(plants_[index].children);
    return index;
  }

  Scope scope_;
  std::vector<Plant> plants_;
};

std::vector<std::optional<Rect>> all_boxes(const Rig& rig) {
  std::vector<std::optional<Rect>> boxes;
  for (const document::Node& node : document::Descendants(rig.document.root())) {
    if (node.is_text()) continue;
    boxes.push_back(rig.screen.placement_of(node).transform([](auto place) { return place.rect; }));
  }
  return boxes;
}

testing::AssertionResult same_pixels(const render::Pixels& kept, const render::Pixels& fresh) {
  if (kept == fresh) return testing::AssertionSuccess();
  const auto at = std::ranges::mismatch(kept.words, fresh.words).in1 - kept.words.begin();
  return testing::AssertionFailure()
         << "they differ at " << at % kept.width << ", " << at / kept.width;
}

Viewport random_viewport(Dice& dice) {
  constexpr double scales[] = {1, 1, 1.25, 1.5, 2};
  return {.size = {200.0 + dice.below(100), 200},
          .scale = scales[dice.below(5)],
          .dark = dice.one_in(4)};
}

Input random_input(Dice& dice) {
  const Point at{dice.up_to(200), dice.up_to(200)};
  constexpr const char* keys[] = {"Tab", "w", "Enter", "ArrowLeft", "ArrowDown", "Backspace"};
  switch (dice.below(6)) {
    case 0: return ButtonPressed{.at = at};
    case 1: return ButtonReleased{.at = at};
    case 2: return WheelTurned{.at = at, .delta = {dice.up_to(20) - 8, dice.up_to(40) - 15}};
    case 3: return KeyPressed{.name = keys[dice.below(std::size(keys))]};
    default: return PointerMoved{.at = at};
  }
}

void compare_with_fresh_screens(unsigned seed, const render::InstructionSet& instructions) {
  Garden garden(seed);
  const auto app = [&] { return garden.view(); };
  Rig kept(app, random_viewport(garden.dice), instructions);
  for (int step = 0; step < 12; ++step) {
    SCOPED_TRACE(testing::Message() << instructions.name << ", seed " << seed << ", step " << step);
    for (int count = 1 + garden.dice.below(3); count > 0; --count) garden.edit();
    if (garden.dice.one_in(12)) kept.window().set_viewport(random_viewport(garden.dice));
    kept.frame();
    Rig fresh(app, kept.window().viewport());
    ASSERT_EQ(all_boxes(kept), all_boxes(fresh));
    ASSERT_TRUE(same_pixels(kept.window().pixels(), fresh.window().pixels()));
  }
}

void compare_with_full_repaints(unsigned seed, const render::InstructionSet& instructions) {
  Garden garden(seed);
  Rig rig([&] { return garden.view(); }, random_viewport(garden.dice), instructions);
  for (int step = 0; step < 60; ++step) {
    SCOPED_TRACE(testing::Message() << instructions.name << ", seed " << seed << ", step " << step);
    if (garden.dice.one_in(2)) garden.edit();
    rig.now += Time(garden.dice.below(400));
    rig.send(random_input(garden.dice));
    const render::Pixels patched = rig.window().pixels();
    rig.window().damage_all();
    rig.window().frame();
    ASSERT_TRUE(same_pixels(patched, rig.window().pixels()));
  }
}

void for_each_seed(unsigned count, void (*compare)(unsigned, const render::InstructionSet&)) {
  unsigned seed = 0;
  for (const render::InstructionSet& instructions : render::instruction_sets()) {
    for (unsigned i = 0; i < count && !testing::Test::HasFailure(); ++i)
      compare(++seed, instructions);
  }
}

TEST(Incremental, EditsGiveTheBoxesAndPixelsOfAFreshScreen) {
  for_each_seed(5, compare_with_fresh_screens);
}

TEST(Incremental, DamagedPaintingEqualsAFullRepaint) {
  for_each_seed(8, compare_with_full_repaints);
}

TEST(Incremental, OnManyTrees) {
  for_each_seed(100, compare_with_fresh_screens);
  for_each_seed(200, compare_with_full_repaints);
}

using Work = ScreenTest;

TEST_F(Work, OneLabelCostsTheSameAmongFewRowsAndMany) {
  const auto cost_among = [&](int count) {
    const auto label = state(std::string("before"));
    Rig rig([=] {
      std::vector<View> rows{ui::row(ui::text(label).grow())};
      for (int i = 1; i < count; ++i) rows.push_back(ui::row(ui::text("row").grow()));
      return ui::column(rows);
    });
    const Metrics before = metrics();
    label.set("after");
    return std::pair(rig.frame(), (metrics() - before)[Metric::boxes_laid_out]);
  };
  const auto [pixels, boxes] = cost_among(20);
  EXPECT_GT(pixels, 0);
  EXPECT_LT(pixels, 80 * 40);
  EXPECT_LE(boxes, 3);
  EXPECT_EQ(cost_among(5000), std::pair(pixels, boxes));
}

TEST_F(Work, AChangeOfPaintLaysNothingOut) {
  Rig rig([] { return ui::row({ui::button("One", [] {}), ui::button("Two", [] {})}); });
  const Metrics before = metrics();
  rig.send(PointerMoved{.at = {20, 20}});
  EXPECT_EQ((metrics() - before)[Metric::boxes_laid_out], 0);
  EXPECT_GT((metrics() - before)[Metric::pixels_painted], 0);
}

TEST_F(Work, AnIdleScreenHasNothingToDo) {
  Rig rig([] { return ui::text("Still"); });
  EXPECT_FALSE(rig.screen.stale());
  EXPECT_EQ(rig.screen.next_change(), std::nullopt);
  EXPECT_EQ(rig.frame(), 0);
}

}  // namespace
}  // namespace weft::screen
