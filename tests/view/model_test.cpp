// Seeded random edits, against slow and obvious models.

#include <algorithm>
#include <map>
#include <random>

#include "rig.hpp"

namespace weft::test {
namespace {

using Model = ViewTest;

struct Item {
  int key;
  int value;
};
using Items = std::vector<Item>;

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}

  std::size_t below(std::size_t end) { return engine_() % end; }
  Item item() { return {++keys_, static_cast<int>(below(6))}; }

  /// The same items, with some dropped, added, changed and moved.
  Items vary(Items items) {
    std::erase_if(items, [&](const Item&) { return below(6) == 0; });
    for (std::size_t n = below(5); n > 0; --n) items.push_back(item());
    for (std::size_t n = below(items.size() + 1); n > 0; --n) {
      Item& chosen = items[below(items.size())];
      if (below(3) == 0) ++chosen.value;
      std::swap(chosen, items[below(items.size())]);
    }
    return items;
  }

 private:
  std::minstd_rand engine_;
  int keys_ = 0;
};

void edit_both(Dice& dice, Rows<Item> list, Items& model) {
  const std::size_t a = dice.below(std::max<std::size_t>(model.size(), 1));
  const std::size_t b = dice.below(std::max<std::size_t>(model.size(), 1));
  const auto at = [&](std::size_t index) { return model.begin() + static_cast<long>(index); };
  switch (model.empty() ? 0 : dice.below(9)) {
    case 0:
    case 1: {
      const Items added{dice.item(), dice.item(), dice.item()};
      const std::size_t index = dice.below(model.size() + 1);
      list.insert_range(index, added);
      model.insert(at(index), added.begin(), added.end());
      break;
    }
    case 2:
      list[a].remove();
      model.erase(at(a));
      break;
    case 3:
      list.remove(std::min(a, b), std::max(a, b) - std::min(a, b) + 1);
      model.erase(at(std::min(a, b)), at(std::max(a, b) + 1));
      break;
    case 4: {
      list.move(a, b);
      const Item moved = model[a];
      model.erase(at(a));
      model.insert(at(b), moved);
      break;
    }
    case 5:
      list.swap(a, b);
      std::swap(model[a], model[b]);
      break;
    case 6: list[a][&Item::value].set(++model[a].value); break;
    case 7:
      model = dice.vary(model);
      list.assign(model, &Item::key);
      break;
    default:
      model.assign(dice.below(3), {});
      for (Item& item : model) item = dice.item();
      list.assign(model);
  }
}

/// A fragment whose ends come and go.
View item_view(Row<Item> row) {
  auto value = row[&Item::value];
  return {when([=] { return value() % 2 == 0; }, [] { return "<"; }),
          html::li({[=] { return row.index(); }, ":", value, " "}).id(row[&Item::key]),
          when([=] { return value() % 3 == 0; }, [] { return html::b(">"); })};
}

std::string text_of(const Items& items) {
  std::string text;
  for (std::size_t index = 0; const auto& [key, value] : items) {
    text += concat(value % 2 == 0 ? "<" : "", index++, ":", value, " ", value % 3 == 0 ? ">" : "");
  }
  return text;
}

/// Checks the page against the model, and that each key still has the node that it had.
void expect_shown(const Page& page, const Items& model, std::map<int, const Node*>& nodes) {
  ASSERT_EQ(page.text(), text_of(model));
  for (std::size_t index = 0; const Item& item : model) {
    const Node& node = page[concat(item.key)];
    ASSERT_EQ(nodes.try_emplace(item.key, &node).first->second, &node);
    ASSERT_TRUE(text_content(node).starts_with(concat(index++, ":")));
  }
}

/// The rows that both have, less the most of them that are already in order.
std::int64_t fewest_moves(const Items& before, const Items& after) {
  std::vector<long> places;
  for (const Item& item : after) {
    const auto found = std::ranges::find(before, item.key, &Item::key);
    if (found != before.end()) places.push_back(found - before.begin());
  }
  std::vector<std::int64_t> run(places.size(), 1);
  for (std::size_t i = 0; i < places.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (places[j] < places[i]) run[i] = std::max(run[i], run[j] + 1);
    }
  }
  return std::ssize(places) - (run.empty() ? 0 : std::ranges::max(run));
}

TEST_F(Model, RandomEditsEqualAVector) {
  for (unsigned seed = 1; seed <= 20; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    Items model;
    auto list = rows<Item>();
    // Alone in its parent, a list is emptied with one command.
    const Page alone([=] { return html::ul(each(list, item_view)); });
    const Page loose([=] { return each(list, item_view); });
    std::map<int, const Node*> nodes[2];
    for (int turn = 0; turn < 40; ++turn) {
      batch([&] {
        for (std::size_t n = dice.below(4); n-- > 0;) edit_both(dice, list, model);
      });
      ASSERT_EQ(list.size(), model.size());
      ASSERT_NO_FATAL_FAILURE(expect_shown(alone, model, nodes[0]));
      ASSERT_NO_FATAL_FAILURE(expect_shown(loose, model, nodes[1]));
    }
  }
}

TEST_F(Model, ANewCollectionTakesTheFewestMoves) {
  for (unsigned seed = 1; seed <= 10; ++seed) {
    SCOPED_TRACE(seed);
    Dice dice(seed);
    auto source = signal(Items());
    const Page page([=] { return html::ul(each(source, &Item::key, item_view)); });
    std::map<int, const Node*> nodes;
    for (int turn = 0; turn < 40; ++turn) {
      const Items before = source();
      const Metrics work = work_of([&] {
        batch([&] {
          for (std::size_t n = 1 + dice.below(2); n-- > 0;) source.set(dice.vary(source()));
        });
      });
      ASSERT_EQ(work[Metric::rows_moved], fewest_moves(before, source()));
      ASSERT_NO_FATAL_FAILURE(expect_shown(page, source(), nodes));
    }
  }
}

/// One of many shapes, which often differ in just one literal, style or listener.
View random_view(Dice& dice, Signal<int> count, int depth) {
  switch (dice.below(depth == 0 ? 5 : 9)) {
    case 0: return dice.below(2) == 0 ? View("a") : View("b");
    case 1: return dice.below(3);
    case 2: return count;
    case 3: return when(count, [=] { return html::i(count); });
    case 4: return {};
    case 5: return {random_view(dice, count, depth - 1), random_view(dice, count, depth - 1)};
    default: break;
  }
  const View child = random_view(dice, count, depth - 1);
  const Element element = dice.below(4) == 0 ? html::element("svg", child) : html::p(child);
  switch (dice.below(6)) {
    case 0: return element.title("a");
    case 1: return element.title(count);
    case 2: return element.class_name("a").class_if("b", [=] { return count() > 0; });
    case 3: return element.width(dice.below(2));
    case 4: return element.on_click([] {});
    default: return element;
  }
}

TEST_F(Model, ABlockFromATemplateEqualsOneBuiltAfresh) {
  auto count = signal(0);
  auto shape = signal(0U);
  const auto view = [=](unsigned seed) {
    Dice dice(seed * 7919 + 1);
    return random_view(dice, count, 3);
  };
  const Page reused([=] { return match(shape, view); });
  Dice dice(1);
  for (int turn = 0; turn < 400; ++turn) {
    // There are more shapes than templates, so some are dropped and defined again.
    shape.set(dice.below(2) == 0 ? dice.below(8) : dice.below(150));
    const Page fresh([=] { return view(shape.peek()); });
    count.set(static_cast<int>(dice.below(3)));
    ASSERT_EQ(reused.snapshot(), fresh.snapshot()) << shape();
  }
  EXPECT_GT(reused.staged.at(protocol::Op::clone), 200);
}

}  // namespace
}  // namespace weft::test
