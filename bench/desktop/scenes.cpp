// The cases that have no peer. Each presses on a different part of the desktop host.

#include <iterator>

#include "weft_trial.hpp"

namespace bench {
namespace {

using namespace weft;

/// Words that are the same for the same seed, with a line break about every `paragraph` bytes.
std::string prose(std::size_t bytes, std::uint32_t seed, std::size_t paragraph = SIZE_MAX) {
  constexpr std::string_view words[] = {
      "a",       "loom",    "holds", "the",    "warp",    "taut",   "while",    "each",
      "shuttle", "carries", "fine",  "thread", "between", "raised", "heddles,", "slowly"};
  std::string text;
  for (std::size_t line_start = 0; text.size() < bytes;) {
    seed = (seed * 1'664'525) + 1'013'904'223;
    text += words[(seed >> 16) % std::size(words)];
    const bool breaks = text.size() - line_start >= paragraph;
    text += breaks ? '\n' : ' ';
    if (breaks) line_start = text.size();
  }
  return text;
}

std::vector<View> repeat(int count, FunctionRef<View(int)> view) {
  std::vector<View> views;
  views.reserve(count);
  for (int index = 0; index < count; ++index) views.push_back(view(index));
  return views;
}

Box filling(Box box) {
  return box.height(percent(100)).color(ui::theme::text).background(ui::theme::backdrop);
}

Box file_row(View name, std::size_t index) {
  return ui::row(
             {ui::text(name).grow(), ui::text(index * 37 % 1000, " KB").color(ui::theme::muted)})
      .grow()
      .height(32)
      .padding(0, 16)
      .border(1, ui::theme::divider)
      .border_width(0, 0, 1, 0);
}

constexpr auto numbered_row = [](std::size_t index) { return file_row({"File ", index}, index); };

class MovingBoxes : public WeftTrial {
 public:
  MovingBoxes() {
    show([this] {
      time_ = signal(0);
      return filling(ui::column(repeat(600, [this](int index) { return box(index); })));
    });
  }

  Stages step(int number) override {
    time_.set(number);
    return frame();
  }

 private:
  View box(int index) const {
    return ui::column()
        .position(Position::absolute)
        .width(60)
        .height(40)
        .radius(8)
        .background(rgb(0x3050a0 + (index % 16 * 0x0c0804)))
        .shadow({.y = 4, .blur = 12, .color = rgb(0, 0.3)})
        .style([index, time = time_] {
          return Style().translate(((index * 131) + (time() * (1 + (index % 5)))) % 1840,
                                   ((index * 71) + (time() * (1 + (index % 3)))) % 1020);
        });
  }

  Signal<int> time_;
};

class Scrolling : public WeftTrial {
 public:
  explicit Scrolling(View (*app)()) { show(app); }

  Stages step(int /*number*/) override {
    window().send(screen::WheelTurned{.at = {500, 500}, .delta = {0, 53}});
    return frame();
  }
};

View thousand_rows() { return filling(ui::scroll_area("Files", repeat(1000, numbered_row))); }

View million_rows() { return filling(ui::virtual_list("Files", 1'000'000UZ, 32, numbered_row)); }

struct Wrapping : WeftTrial {
  Wrapping() {
    const auto card = [](int index) {
      return ui::column({ui::heading({"Note ", index}, 4), ui::text(prose(240, index))})
          .padding(12)
          .style(ui::theme::card);
    };
    show([=] {
      constexpr Length share = fr(1);
      return filling(ui::grid({share, share, share, share, share, share}, repeat(30, card)))
          .padding(12)
          .gap(12);
    });
  }

  /// Each width is new, as when a window's edge is dragged.
  Stages step(int number) override {
    resize({board::window.width - (7 * number), board::window.height});
    return frame();
  }
};

struct Editor : WeftTrial {
  explicit Editor(std::size_t bytes) {
    show([=] {
      return filling(
          ui::column(ui::text_area("Notes", signal(prose(bytes, 1, 400))).autofocus().grow()));
    });
  }
};

struct Blinking : Editor {
  Blinking() : Editor(4000) {}

  Stages step(int number) override { return frame(number * screen::Time(500)); }
};

struct Typing : Editor {
  Typing() : Editor(1 << 20) {
    window().send(screen::ButtonPressed{.at = {300, 500}});
    window().send(screen::ButtonReleased{.at = {300, 500}});
    frame();
  }

  Stages step(int number) override {
    constexpr std::string_view typed = "woven by hand ";
    window().send(screen::KeyPressed{.name = {typed[number % typed.size()]}});
    return frame();
  }
};

class RowEdit : public WeftTrial {
 public:
  explicit RowEdit(std::size_t count) {
    show([this, count] {
      names_ = rows(std::vector<std::string>(count, "Untitled"));
      return filling(ui::scroll_area(
          "Files", each(names_, [](Row<std::string> name) { return file_row(name, 1); })));
    });
  }

  Stages step(int number) override {
    names_[number % 30].set("Draft " + std::to_string(number));
    return frame();
  }

 private:
  Rows<std::string> names_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  using namespace bench;
  return run(argc, argv,
             {{"boxes", make<MovingBoxes>},
              {"scroll", make<Scrolling, thousand_rows>},
              {"virtual", make<Scrolling, million_rows>},
              {"wrap", make<Wrapping>},
              {"caret", make<Blinking>},
              {"type", make<Typing>},
              {"edit-100", make<RowEdit, 100>},
              {"edit-100k", make<RowEdit, 100'000>}});
}
