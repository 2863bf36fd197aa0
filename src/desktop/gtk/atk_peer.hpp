#pragma once

#include <memory>

#include "../access.hpp"
#include "glib.hpp"

/// An `Accessible` as an ATK object, which GTK's bridge puts on the accessibility bus.
namespace weft::desktop::gtk {

std::unique_ptr<Peer> make_atk_peer(Accessible& object);

/// Borrowed from the object.
AtkObject* atk_of(const Accessible& object);
/// The same with a reference for the caller. Null gives null.
AtkObject* ref_atk(const Accessible* object);

/// Null once the object has gone.
Accessible* accessible_of(gpointer atk);
/// They are empty once the object has gone.
const document::Facts& facts_in(gpointer atk);
bool ask_of(gpointer atk, Request request);

// atk_mapping.cpp: Core-AAM's tables.
AtkRole atk_role_of(const Accessible& object);
/// A bit for each `AtkStateType`.
std::uint64_t atk_states_of(const document::Facts& facts);
AtkAttributeSet* atk_attributes_of(const Accessible& object);
void add_atk_relations(const Accessible& object, AtkRelationSet* relations);

// atk_interfaces.cpp
void fill_component(AtkComponentIface* component);
void fill_action(AtkActionIface* action);
void fill_value(AtkValueIface* value);
void fill_selection(AtkSelectionIface* selection);
void fill_table(AtkTableIface* table);
void fill_table_cell(AtkTableCellIface* cell);
/// Between a window's CSS pixels and a client's coordinates.
AtkRectangle to_client(gpointer atk, const geometry::Rect& rect, AtkCoordType kind);
geometry::Point from_client(gpointer atk, int x, int y, AtkCoordType kind);

// atk_text.cpp
void fill_text(AtkTextIface* text);
void fill_editable_text(AtkEditableTextIface* text);
void tell_text_changes(AtkObject* atk, const document::Facts& before, const document::Facts& now);

}  // namespace weft::desktop::gtk
