// On the desktop the inspector is one more window of the app's, and reads its document.

#include <weft/inspector/desktop.hpp>

#include <algorithm>

#include <weft/desktop/onlooker.hpp>
#include <weft/document/accessibility.hpp>
#include <weft/document/reference.hpp>
#include <weft/document/state.hpp>
#include <weft/editing/boundaries.hpp>
#include <weft/reactive/effect.hpp>
#include <weft/view/regions.hpp>
#include <weft/widgets/layer.hpp>

#include "style_text.hpp"

namespace weft::inspector {
namespace {

using document::Node;

constexpr const char* own_mark = "weft-inspector";
constexpr std::size_t longest_words = 60;

/// An address is only ever compared with those of nodes that are there.
Id id_of(const Node& element) { return reinterpret_cast<std::uintptr_t>(&element); }

bool is_listed(const Node& node) {
  return !node.is_text() && node.attribute("data-testid") != own_mark;
}

Element element_of(const Node& element) {
  Element read{.id = id_of(element), .tag = std::string(element.tag)};
  const std::string_view role = role_of(element);
  if (role != "generic" && role != element.tag) read.role = role;
  for (const Node* child = element.first_child; child; child = child->next) {
    if (read.words.size() < longest_words) read.words += child->text;
    read.branch |= is_listed(*child);
  }
  read.words = document::fold_space(element.attribute("aria-label").value_or(read.words));
  read.words.resize(editing::code_point_at(read.words, longest_words));
  return read;
}

class Inspector final : public desktop::Onlooker {
 public:
  View join(Scene scene) override {
    scene_.emplace(scene);
    open_ = signal(false);
    return when(open_, [this] { return windows(); });
  }

  bool takes(screen::Window& window, const screen::Input& input) override {
    const auto* key = std::get_if<screen::KeyPressed>(&input);
    if (key && key->name == "F12" && key->modifiers == 0) {
      if (!key->repeat) open_.set(!open_.peek());
      return true;
    }
    if (!model_ || !model_->picking.peek()) return false;
    if (key && key->name == "Escape") {
      model_->picking.set(false);
      return true;
    }
    return is_listed(window.root()) && pick(window, input);
  }

  void painted(const screen::Window& window) override {
    if (&window != &scene_->screen.main_window()) return;
    const auto& [build, layout, paint, raster] = window.times();
    if (times_.size() == times_kept) times_.erase(times_.begin());
    times_.push_back(double((build + layout + paint + raster).count()) / 1e6);
  }

  void settled() override {
    if (model_) model_->reading.set(read());
  }

 private:
  View windows() {
    const Model model = model_.emplace();
    on_cleanup([this] { model_.reset(); });
    if (const Node* top = scene_->document.container().first_child)
      model.reveal({id_of(*top), id_of(*top)});
    const auto window = [=, this] {
      return panel(model, "frame")
          .test_id(own_mark)
          .attr("data-weft-window", "Inspector")
          .attr("data-weft-width", 820)
          .attr("data-weft-height", 440)
          .on(EventType<Event>(protocol::close_event), [this] { open_.set(false); });
    };
    // A new layer is above those that the app has opened meanwhile.
    const auto mark = [=](const std::optional<Id>& /*chosen*/) {
      return ui::layer(outline(model).test_id(own_mark));
    };
    // As in `ui::window`, a window's root is a dialog's child.
    const auto holder = [=] { return Box("div", window()).role("dialog").test_id(own_mark); };
    return {portal(holder), portal([=] { return match(model.chosen, mark); })};
  }

  bool pick(const screen::Window& window, const screen::Input& input) {
    const auto reveal_at = [&](geometry::Point point) {
      std::vector<Id> path;
      for (const Node* each = window.element_at(point); each; each = each->parent) {
        if (!each->svg || each->tag == "svg") path.push_back(id_of(*each));
      }
      model_->reveal(path);
    };
    if (const auto* moved = std::get_if<screen::PointerMoved>(&input)) {
      reveal_at(moved->at);
    } else if (const auto* released = std::get_if<screen::ButtonReleased>(&input)) {
      reveal_at(released->at);
      model_->picking.set(false);
    } else {
      return std::holds_alternative<screen::ButtonPressed>(input);
    }
    return true;
  }

  Reading read() const {
    Reading reading{.families = {{}}, .times = times_};
    const std::vector<Id>& expanded = model_->expanded.peek();
    const document::Document& document = scene_->document;
    std::vector<const Node*> parents{&document.portal_layer(), &document.container()};
    while (!parents.empty()) {
      const Node* parent = parents.back();
      parents.pop_back();
      if (parent->parent != &document.root())
        reading.families.push_back({.parent = id_of(*parent)});
      Family& family =
          parent->parent == &document.root() ? reading.families.front() : reading.families.back();
      for (const Node* child = parent->first_child; child; child = child->next) {
        if (!is_listed(*child)) continue;
        family.children.push_back(element_of(*child));
        if (model_->chosen.peek() == id_of(*child)) reading.details = details_of(*child);
        if (std::ranges::contains(expanded, id_of(*child))) parents.push_back(child);
      }
    }
    return reading;
  }

  Details details_of(const Node& element) const {
    Details details{.element = element_of(element)};
    screen::Window& main = scene_->screen.main_window();
    const auto placement = scene_->screen.placement_of(element);
    if (placement && placement->window == &main) details.box = placement->rect;
    for (const auto& [name, value] : element.attributes()) {
      details.attributes.push_back({std::string(name), value});
    }
    for (const auto terms : {element.static_style(), element.reactive_style()}) {
      add_settings(details.style, terms, main.viewport().dark);
    }
    const auto add_bindings = [&](const Node& node) {
      if (const auto ref = reference_to(node))
        details.bindings += scene_->mount.describe_bindings(*ref);
    };
    add_bindings(element);
    for (const Node* child = element.first_child; child; child = child->next) {
      if (child->is_text()) add_bindings(*child);
    }
    return details;
  }

  std::optional<Scene> scene_;
  Signal<bool> open_;
  std::optional<Model> model_;  ///< while it is open
  std::vector<double> times_;
};

}  // namespace

int run_inspected(FunctionRef<View()> app, const desktop::Options& options) {
  Inspector inspector;
  desktop::Options inspected = options;
  inspected.onlooker = &inspector;
  return desktop::run(app, inspected);
}

}  // namespace weft::inspector
