#include <weft/widgets/router.hpp>

namespace weft::ui {

Link link_to(Text label, Prop<std::string> address) {
  const auto follow = [address](const PointerEvent& click) {
    if (click.ctrl || click.shift || click.alt || click.meta) return;
    click.prevent_default();
    navigate(address());
  };
  return link(label, [address] { return href_for(address()); }).on_click(follow);
}

}  // namespace weft::ui
