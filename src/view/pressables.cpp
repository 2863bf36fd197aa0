#include <weft/view/pressables.hpp>

#include "description.hpp"

namespace weft::detail {
namespace {

/// A `Box` for an element that has been described already.
struct DescribedBox : Box {
  explicit DescribedBox(PartIndex index) : Box("div") { View::operator=(View(id_of(index))); }
};

/// Stands in a binding's place and runs it, so as to tell a signal what it wrote.
struct FlagRelay {
  Binding* flag;
  Signal<bool> present;

  static bool compute(Computation* node) {
    const auto* place = static_cast<Binding*>(node);
    const auto [flag, present] = *payload<Binding, FlagRelay>(node);
    flag->block = place->block;
    flag->node = place->node;
    flag->use = place->use;
    flag->name = place->name;
    flag->compute(flag);
    present.set(flag->showing);
    return false;
  }
};

/// Holds while `usable` does, and an element lacks an attribute such as `disabled`.
Readable<bool> usable_without(Readable<bool> usable, PartList properties, const char* name) {
  Part* setting = find_setting(properties, Use::boolean, name);
  if (!setting || setting->kind == PartKind::absent) return usable;
  if (setting->kind != PartKind::binding) {
    return being_described().text(*setting) == "false" ? usable : signal(false);
  }
  const FlagRelay relay{static_cast<Binding*>(resolve(setting->node, {})), signal(false)};
  auto* stand_in = create_with<Binding>(Kind::binding, relay);
  stand_in->compute = FlagRelay::compute;
  setting->node = handle_of(stand_in);
  return memo([usable, present = relay.present] { return usable() && !present(); });
}

bool is_pressable(const Part& element) {
  const PartList properties = element.element.properties;
  if (find_setting(properties, Use::attribute, "tabindex")) return false;
  if (is_one_of(element.name, "a button")) return true;
  const Part* type = find_setting(properties, Use::attribute, "type");
  return type && type->kind == PartKind::literal && being_described().text(*type) == "checkbox";
}

void visit_pressables(PartIndex index, Readable<bool> usable,
                      FunctionRef<void(Box, Readable<bool>)> visit) {
  // A copy, since describing more moves the parts.
  const Part part = being_described().parts[index];
  if (part.kind != PartKind::element && part.kind != PartKind::fragment) return;
  usable = usable_without(usable, part.element.properties, "hidden");
  if (part.kind == PartKind::element && is_pressable(part)) {
    visit(DescribedBox(index), usable_without(usable, part.element.properties, "disabled"));
    return;
  }
  for (PartIndex child = part.element.children.first; child != 0;) {
    visit_pressables(child, usable, visit);
    child = being_described().parts[child].next;
  }
}

}  // namespace
}  // namespace weft::detail

void weft::for_each_pressable(View view, FunctionRef<void(Box, Readable<bool>)> visit) {
  if (view.part() == detail::PartId{}) return;
  detail::visit_pressables(detail::index_of(view.part()), signal(true), visit);
}
