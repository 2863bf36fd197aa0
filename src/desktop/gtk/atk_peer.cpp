#include "atk_peer.hpp"

#include <bit>

namespace weft::desktop::gtk {
namespace {

using document::Facts;
using document::Trait;

struct Instance {
  AtkObject base;
  Accessible* object;
};

void fill_object_class(AtkObjectClass* type) {
  // ATK's own would keep a copy of each of these, and a reference to the parent.
  type->get_name = [](AtkObject* atk) { return facts_in(atk).name.c_str(); };
  type->get_description = [](AtkObject* atk) { return facts_in(atk).description.c_str(); };
  type->get_parent = [](AtkObject* atk) {
    const Accessible* object = accessible_of(atk);
    return object && object->parent ? atk_of(*object->parent) : atk->accessible_parent;
  };
  type->get_index_in_parent = [](AtkObject* atk) {
    const Accessible* object = accessible_of(atk);
    return object ? int(object->index) : -1;
  };
  type->get_n_children = [](AtkObject* atk) {
    const Accessible* object = accessible_of(atk);
    return object ? int(object->children.size()) : 0;
  };
  type->ref_child = [](AtkObject* atk, int index) {
    const bool exists = index >= 0 && index < atk_object_get_n_accessible_children(atk);
    return exists ? ref_atk(accessible_of(atk)->children[index].get()) : nullptr;
  };
  type->ref_state_set = [](AtkObject* atk) {
    AtkStateSet* set = atk_state_set_new();
    auto states = accessible_of(atk) ? atk_states_of(facts_in(atk)) : 1 << ATK_STATE_DEFUNCT;
    for (; states != 0; states &= states - 1) {
      atk_state_set_add_state(set, AtkStateType(std::countr_zero(states)));
    }
    return set;
  };
  type->ref_relation_set = [](AtkObject* atk) {
    AtkRelationSet* set = atk_relation_set_new();
    const Accessible* object = accessible_of(atk);
    if (object && object->node) add_atk_relations(*object, set);
    return set;
  };
  type->get_attributes = [](AtkObject* atk) {
    const Accessible* object = accessible_of(atk);
    return object && object->node ? atk_attributes_of(*object) : nullptr;
  };
}

/// GLib's interfaces belong to types, so each set of them that is met gets a type.
GType type_for(const Accessible& object) {
  const Facts& facts = object.facts;
  const AtkRole role = atk_role_of(object);
  const auto is = [&](auto... roles) { return ((role == roles) || ...); };
  const bool tabular = is(ATK_ROLE_TABLE, ATK_ROLE_TREE_TABLE);
  const bool wanted[] = {
      true,
      true,
      facts.is(Trait::single_line) || facts.is(Trait::multi_line),
      facts.is(Trait::pressable),
      facts.is(Trait::ranged),
      tabular || is(ATK_ROLE_LIST_BOX, ATK_ROLE_PAGE_TAB_LIST, ATK_ROLE_TREE),
      tabular,
      is(ATK_ROLE_TABLE_CELL, ATK_ROLE_COLUMN_HEADER, ATK_ROLE_ROW_HEADER),
  };
  std::string name = "WeftAccessible";
  for (const bool each : wanted) name += each ? '1' : '0';
  if (const GType known = g_type_from_name(name.c_str())) return known;

  const auto filler = [](auto* fill) {
    return reinterpret_cast<GInterfaceInitFunc>(G_CALLBACK(fill));
  };
  const std::pair<GType, GInterfaceInitFunc> interfaces[] = {
      {ATK_TYPE_COMPONENT, filler(fill_component)},
      {ATK_TYPE_TEXT, filler(fill_text)},
      {ATK_TYPE_EDITABLE_TEXT, filler(fill_editable_text)},
      {ATK_TYPE_ACTION, filler(fill_action)},
      {ATK_TYPE_VALUE, filler(fill_value)},
      {ATK_TYPE_SELECTION, filler(fill_selection)},
      {ATK_TYPE_TABLE, filler(fill_table)},
      {ATK_TYPE_TABLE_CELL, filler(fill_table_cell)},
  };
  const GType type = g_type_register_static_simple(
      ATK_TYPE_OBJECT, name.c_str(), sizeof(AtkObjectClass), filler(fill_object_class),
      sizeof(Instance), nullptr, GTypeFlags{});
  for (std::size_t i = 0; i < std::size(wanted); ++i) {
    const GInterfaceInfo info{.interface_init = interfaces[i].second};
    if (wanted[i]) g_type_add_interface_static(type, interfaces[i].first, &info);
  }
  return type;
}

class AtkPeer final : public Peer {
 public:
  explicit AtkPeer(Accessible& object)
      : object_(object), atk_(static_cast<AtkObject*>(g_object_new(type_for(object), nullptr))) {
    reinterpret_cast<Instance*>(atk())->object = &object;
    atk()->role = atk_role_of(object);
  }

  ~AtkPeer() override {
    reinterpret_cast<Instance*>(atk())->object = nullptr;
    atk_object_notify_state_change(atk(), ATK_STATE_DEFUNCT, true);
  }

  AtkObject* atk() const { return atk_.get(); }

  void changed(const Facts& before) override {
    const Facts& now = object_.facts;
    atk_object_set_role(atk(), atk_role_of(object_));
    if (now.name != before.name) notify("accessible-name");
    if (now.description != before.description) notify("accessible-description");
    if (now.value != before.value || now.value_text != before.value_text)
      notify("accessible-value");
    tell_text_changes(atk(), before, now);

    const std::uint64_t states = atk_states_of(now);
    for (auto differing = states ^ atk_states_of(before); differing; differing &= differing - 1) {
      const int state = std::countr_zero(differing);
      atk_object_notify_state_change(atk(), state, (states >> state & 1) != 0);
    }
    if (now.is(Trait::selected) == before.is(Trait::selected)) return;
    AtkObject* chooser = atk_object_get_parent(atk());
    while (chooser && !ATK_IS_SELECTION(chooser)) chooser = atk_object_get_parent(chooser);
    if (chooser) g_signal_emit_by_name(chooser, "selection-changed");
  }

  void child_added(const Accessible& child, std::size_t index) override {
    g_signal_emit_by_name(atk(), "children-changed::add", guint(index), atk_of(child));
    // This is how Orca learns of an alert, a tooltip or a menu.
    atk_object_notify_state_change(atk_of(child), ATK_STATE_SHOWING, true);
  }

  void child_removed(const Accessible& child, std::size_t index) override {
    g_signal_emit_by_name(atk(), "children-changed::remove", guint(index), atk_of(child));
  }

  void announce(const std::string& text) override {
    g_signal_emit_by_name(atk(), "announcement", text.c_str());
  }

 private:
  void notify(const char* property) const { g_object_notify(G_OBJECT(atk()), property); }

  Accessible& object_;
  const Owned<AtkObject> atk_;
};

}  // namespace

std::unique_ptr<Peer> make_atk_peer(Accessible& object) {
  return std::make_unique<AtkPeer>(object);
}

AtkObject* atk_of(const Accessible& object) {
  return object.peer ? static_cast<const AtkPeer&>(*object.peer).atk() : nullptr;
}

AtkObject* ref_atk(const Accessible* object) {
  AtkObject* atk = object ? atk_of(*object) : nullptr;
  return atk ? g_object_ref(atk) : nullptr;
}

Accessible* accessible_of(gpointer atk) { return static_cast<Instance*>(atk)->object; }

const Facts& facts_in(gpointer atk) {
  static const Facts none;
  const Accessible* object = accessible_of(atk);
  return object ? object->facts : none;
}

bool ask_of(gpointer atk, Request request) {
  const Accessible* object = accessible_of(atk);
  return object && object->tree.ask(*object, std::move(request));
}

}  // namespace weft::desktop::gtk
