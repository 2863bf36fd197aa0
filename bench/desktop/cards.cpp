// Weft's side of the cases that have a peer.

#include "weft_trial.hpp"

namespace bench {
namespace {

using namespace weft;

constexpr auto card_style = constant_style([] {
  return Style()
      .padding(board::inset - 1)
      .gap(board::spacing)
      .border(1, ui::theme::divider)
      .radius(8)
      .background(ui::theme::surface);
});

View card(Signal<std::string> label, int percent) {
  return ui::column(
             {
                 ui::text(label).width(board::label_size.width).height(board::label_size.height),
                 ui::progress("Done", percent / 100.0),
                 ui::button(board::button, [] {}).padding(0).height(board::button_height),
             })
      .style(card_style);
}

class Cards : public WeftTrial {
 public:
  using WeftTrial::WeftTrial;

  std::vector<ShownCard> cards() override {
    std::vector<ShownCard> shown;
    for (const document::Node& node : document::Descendants(window().root())) {
      const auto percent = node.attribute("aria-valuenow");
      if (!percent) continue;
      shown.push_back({text_content(*node.previous), std::stoi(std::string(*percent)),
                       text_content(*node.next), rect_of(*node.parent)});
    }
    return shown;
  }

 protected:
  Stages show_cards() {
    return show([this] { return view(); });
  }

  void relabel(int index, int step) { labels_[index].set(board::label(index, step)); }

 private:
  View view() {
    std::vector<View> cells;
    for (int index = 0; index < board::count; ++index) {
      labels_.push_back(signal(board::label(index, 0)));
      cells.push_back(card(labels_.back(), board::percent(index)));
    }
    constexpr Length share = fr(1);
    return ui::grid({share, share, share, share, share, share, share, share, share, share,
                     share, share, share, share, share, share, share, share, share, share},
                    cells)
        .height(percent(100))
        .padding(board::gap / 2)
        .gap(board::gap)
        .font_size(board::font_size)
        .color(ui::theme::text)
        .background(ui::theme::backdrop);
  }

  std::vector<Signal<std::string>> labels_;
};

struct Mounting : Cards {
  Stages step(int /*number*/) override { return show_cards(); }
};

struct Updating : Cards {
  Updating() { show_cards(); }

  Stages step(int number) override {
    relabel(board::card_to_update(number), number);
    return frame();
  }
};

struct Resizing : Cards {
  Resizing() { show_cards(); }

  Stages step(int number) override {
    resize(board::size_at(number));
    return frame();
  }
};

struct Churning : Cards {
  Churning() : Cards(1) { show_cards(); }

  Stages step(int number) override {
    batch([&] {
      for (int index = 0; index < board::count; ++index) relabel(index, number);
    });
    return frame();
  }
};

struct Repainting : Cards {
  Repainting() : Cards(1) { show_cards(); }

  Stages step(int /*number*/) override {
    window().damage_all();
    return frame();
  }
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  using namespace bench;
  return run(argc, argv,
             {{"mount", make<Mounting>},
              {"update", make<Updating>},
              {"resize", make<Resizing>},
              {"churn", make<Churning>},
              {"raster", make<Repainting>}});
}
