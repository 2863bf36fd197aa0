// On the web the inspector is an app of its own, which F12 loads. page.js reads the page for it.

#include <weft/reactive/effect.hpp>
#include <weft/services/script.hpp>
#include <weft/services/task.hpp>
#include <weft/web/boundary.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/theme.hpp>

#include "model.hpp"

namespace weft::inspector {
namespace {

View docked_inspector() {
  const Model model;
  const auto following = task("follow");
  const auto closing = task("close");
  effect([=] {
    following.start(js::call("follow", model.expanded(), model.chosen(), model.picking()));
  });
  js::expose("show", [=](Reading reading) { model.reading.set(std::move(reading)); });
  js::expose("reveal", [=](const std::vector<Id>& path) { model.reveal(path); });
  js::expose("stop picking", [=] { model.picking.set(false); });

  const auto at_top = signal(false);
  const View tools = {
      ui::icon_button("Move to the other edge", {"M8 9l4-4 4 4M8 15l4 4 4-4"},
                      [=] { at_top.set(!at_top()); }),
      ui::icon_button("Close", ui::icons::close, [=] { closing.start(js::call("close")); }),
  };
  return {outline(model),
          panel(model, "turn", tools)
              .role("region")
              .label("Inspector")
              .style(ui::theme::popup)
              .font_size(14)
              .position(Position::fixed)
              .left(8)
              .right(8)
              .height(percent(42))
              .overflow(Overflow::hidden)
              .style([=] { return at_top() ? Style().top(8) : Style().bottom(8); })};
}

}  // namespace
}  // namespace weft::inspector

int main(int /*argc*/, char** /*argv*/) {
  static constexpr auto app = [] { return weft::inspector::docked_inspector(); };
  weft::web::set_app(app);
}
