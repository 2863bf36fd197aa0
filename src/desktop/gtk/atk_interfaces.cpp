// ATK's interfaces, but for those of text.

#include <algorithm>
#include <cmath>
#include <tuple>

#include "atk_peer.hpp"
#include "pane.hpp"

namespace weft::desktop::gtk {
namespace {

using document::Trait;
using Asked = Request::Kind;
using Objects = std::vector<const Accessible*>;

/// Where the window's content starts, in a client's coordinates.
geometry::Point content_origin(gpointer atk, AtkCoordType kind) {
  const Accessible* object = accessible_of(atk);
  if (!object) return {};
  if (kind == ATK_XY_PARENT) {
    const geometry::Rect around = object->tree.rect_of(object->parent ? *object->parent : *object);
    return {-around.x * zoom(), -around.y * zoom()};
  }
  while (object->parent) object = object->parent;
  AtkRectangle area{};
  if (AtkObject* holder = atk_of(*object)->accessible_parent) {
    atk_component_get_extents(ATK_COMPONENT(holder), &area.x, &area.y, nullptr, nullptr, kind);
  }
  return {double(area.x), double(area.y)};
}

using Test = bool (*)(const Accessible&);

// NOLINTNEXTLINE(misc-no-recursion): boxes nest only so deep.
void gather(const Accessible& parent, Test test, Objects& found) {
  for (const auto& child : parent.children) {
    if (test(*child)) found.push_back(child.get());
    gather(*child, test, found);
  }
}

Objects beneath(gpointer atk, Test test) {
  Objects found;
  if (const Accessible* object = accessible_of(atk)) gather(*object, test, found);
  return found;
}

Objects chosen_in(gpointer atk) {
  return beneath(atk, [](const Accessible& each) { return each.facts.is(Trait::selected); });
}

Objects rows_in(gpointer atk) {
  return beneath(atk, [](const Accessible& each) { return each.facts.role == "row"; });
}

const Accessible* item_at(const Objects& objects, int index) {
  return std::size_t(index) < objects.size() ? objects[index] : nullptr;
}

const Accessible* child_at(const Accessible* parent, int index) {
  const bool exists = parent && std::size_t(index) < parent->children.size();
  return exists ? parent->children[index].get() : nullptr;
}

/// Borrowed, and null if the column has none.
AtkObject* column_header(AtkTable* table, int column) {
  const Accessible* cell = child_at(item_at(rows_in(table), 0), column);
  return cell && cell->facts.role == "columnheader" ? atk_of(*cell) : nullptr;
}

AtkTable* table_around(AtkTableCell* cell) {
  auto* atk = reinterpret_cast<AtkObject*>(cell);
  while (atk && !ATK_IS_TABLE(atk)) atk = atk_object_get_parent(atk);
  return reinterpret_cast<AtkTable*>(atk);
}

void put(GValue* value, double number) {
  g_value_set_double(g_value_init(value, G_TYPE_DOUBLE), number);
}

}  // namespace

AtkRectangle to_client(gpointer atk, const geometry::Rect& rect, AtkCoordType kind) {
  const auto pixels = [](double length) { return int(std::lround(CLAMP(length, -1e9, 1e9))); };
  const geometry::Point origin = content_origin(atk, kind);
  const double factor = zoom();
  return {pixels(origin.x + (rect.x * factor)), pixels(origin.y + (rect.y * factor)),
          pixels(rect.width * factor), pixels(rect.height * factor)};
}

geometry::Point from_client(gpointer atk, int x, int y, AtkCoordType kind) {
  const geometry::Point origin = content_origin(atk, kind);
  return {(x - origin.x) / zoom(), (y - origin.y) / zoom()};
}

void fill_component(AtkComponentIface* component) {
  component->get_extents = [](AtkComponent* atk, int* x, int* y, int* width, int* height,
                              AtkCoordType kind) {
    const Accessible* object = accessible_of(atk);
    const auto rect =
        to_client(atk, object ? object->tree.rect_of(*object) : geometry::Rect(), kind);
    std::tie(*x, *y, *width, *height) = std::tie(rect.x, rect.y, rect.width, rect.height);
  };
  component->ref_accessible_at_point = [](AtkComponent* atk, int x, int y, AtkCoordType kind) {
    const Accessible* object = accessible_of(atk);
    Accessible* hit =
        object ? object->tree.object_at(*object, from_client(atk, x, y, kind)) : nullptr;
    // The answer is a child, which a client asks in its turn.
    while (hit && hit->parent != object) hit = hit->parent;
    return ref_atk(hit);
  };
  component->grab_focus = [](AtkComponent* atk) -> gboolean { return ask_of(atk, {Asked::focus}); };
  component->scroll_to = [](AtkComponent* atk, AtkScrollType /*edge*/) -> gboolean {
    return ask_of(atk, {Asked::reveal});
  };
}

void fill_action(AtkActionIface* action) {
  action->get_n_actions = [](AtkAction* /*atk*/) { return 1; };
  action->get_name = [](AtkAction* /*atk*/, int index) { return index == 0 ? "click" : nullptr; };
  action->get_localized_name = action->get_name;
  action->do_action = [](AtkAction* atk, int index) -> gboolean {
    return index == 0 && ask_of(atk, {Asked::press});
  };
}

void fill_value(AtkValueIface* value) {
  value->get_value_and_text = [](AtkValue* atk, double* number, char** text) {
    *number = facts_in(atk).value;
    if (text) *text = g_strdup(facts_in(atk).value_text.c_str());
  };
  value->get_range = [](AtkValue* atk) {
    return atk_range_new(facts_in(atk).least, facts_in(atk).most, nullptr);
  };
  value->get_increment = [](AtkValue* /*atk*/) { return 0.0; };
  value->set_value = [](AtkValue* atk, double number) {
    if (std::isfinite(number)) ask_of(atk, {.kind = Asked::set_value, .value = number});
  };
  // The event that tells of a new value still reads it this way.
  value->get_current_value = [](AtkValue* atk, GValue* number) {
    g_value_unset(number);
    put(number, facts_in(atk).value);
  };
}

void fill_selection(AtkSelectionIface* selection) {
  selection->get_selection_count = [](AtkSelection* atk) { return int(chosen_in(atk).size()); };
  selection->ref_selection = [](AtkSelection* atk, int index) {
    return ref_atk(item_at(chosen_in(atk), index));
  };
  selection->is_child_selected = [](AtkSelection* atk, int index) -> gboolean {
    const Accessible* child = child_at(accessible_of(atk), index);
    return child && child->facts.is(Trait::selected);
  };
  selection->add_selection = [](AtkSelection* atk, int index) -> gboolean {
    const Accessible* child = child_at(accessible_of(atk), index);
    return child && (child->facts.is(Trait::selected) || child->tree.ask(*child, {Asked::press}));
  };
}

void fill_table(AtkTableIface* table) {
  table->get_n_rows = [](AtkTable* atk) { return int(rows_in(atk).size()); };
  table->get_n_columns = [](AtkTable* atk) {
    const Accessible* first = item_at(rows_in(atk), 0);
    return first ? int(first->children.size()) : 0;
  };
  table->ref_at = [](AtkTable* atk, int row, int column) {
    return ref_atk(child_at(item_at(rows_in(atk), row), column));
  };
  table->get_column_header = column_header;
}

void fill_table_cell(AtkTableCellIface* cell) {
  cell->get_table = [](AtkTableCell* atk) {
    AtkTable* table = table_around(atk);
    return table ? ref_atk(accessible_of(table)) : nullptr;
  };
  cell->get_position = [](AtkTableCell* atk, int* row, int* column) -> gboolean {
    AtkTable* table = table_around(atk);
    if (!table) return false;
    const Objects rows = rows_in(table);
    *row = int(std::ranges::find(rows, accessible_of(atk)->parent) - rows.begin());
    *column = int(accessible_of(atk)->index);
    return true;
  };
  cell->get_row_span = cell->get_column_span = [](AtkTableCell* /*atk*/) { return 1; };
  cell->get_column_header_cells = [](AtkTableCell* atk) {
    GPtrArray* headers = g_ptr_array_new_with_free_func(g_object_unref);
    AtkTable* table = table_around(atk);
    AtkObject* header = table ? column_header(table, int(accessible_of(atk)->index)) : nullptr;
    if (header) g_ptr_array_add(headers, g_object_ref(header));
    return headers;
  };
}

}  // namespace weft::desktop::gtk
