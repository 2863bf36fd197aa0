// What the view API does while a view function runs: it links up parts, and nothing more.

#include "description.hpp"

#include <cstring>

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>
#include <weft/view/box.hpp>

#include "url.hpp"

namespace weft::detail {
namespace {

using protocol::Word;

/// The view function that is running. Part ids are not reused, so a stale one is out of its range.
struct Draft {
  Description* description;
  const Node* owner;
  std::uint32_t first_id;
  PartIndex first_index;
};

constinit thread_local Draft draft{};
constinit thread_local std::uint32_t next_id = 1;

Part& at(PartIndex index) { return draft.description->parts[index]; }

PartIndex add_part(PartKind kind, const char* name = nullptr) {
  Buffer<Part>& parts = being_described().parts;
  *parts.extend(1) = {.kind = kind, .name = name, .element = {}};
  ++next_id;
  return static_cast<PartIndex>(parts.size() - 1);
}

/// Adds a part with room for `words` of data.
PartIndex add_data_part(PartKind kind, std::size_t size, std::size_t words) {
  const PartIndex index = add_part(kind);
  Buffer<Word>& data = draft.description->data;
  at(index).data = {static_cast<std::uint32_t>(data.size()), static_cast<std::uint32_t>(size)};
  data.extend(words);
  return index;
}

PartId add_text(PartKind kind, std::string_view text) {
  const std::size_t words = words_for(text.size());
  const PartIndex index = add_data_part(kind, text.size(), words);
  if (words > 0) {
    Word* end = draft.description->data.end();
    end[-1] = 0;
    text.copy(reinterpret_cast<char*>(end - words), text.size());
  }
  return id_of(index);
}

/// Spends a part's one use.
PartIndex take(PartId id) {
  const PartIndex index = index_of(id);
  if (std::exchange(at(index).used, true)) {
    fail("view-reused: a view or a Text was used twice; make one for each place");
  }
  return index;
}

/// The siblings that a view stands for.
PartList take_siblings(View view) {
  if (view.part() == PartId{}) return {};
  const PartIndex index = take(view.part());
  return at(index).kind == PartKind::fragment ? at(index).element.children : PartList{index, index};
}

void append(PartList& list, PartList more) {
  if (more.first == 0) return;
  (list.first == 0 ? list.first : at(list.last).next) = more.first;
  list.last = more.last;
}

PartList& own_properties(PartId element) { return at(index_of(element)).element.properties; }

PartList& control_properties(PartId element) {
  return at(at(index_of(element)).element.control).element.properties;
}

/// Whether a host can take the text as it is, as part of a shape.
bool needs_no_interpreting(Use use, std::string_view text) {
  return use == Use::attribute || use == Use::classes ||
         (use == Use::url && !runs_script(use, text));
}

}  // namespace

Description& being_described() {
  if (!draft.description) {
    fail(
        "view-outside: a view is made only by an app's function, or by one given to when, match, "
        "each or portal");
  }
  return *draft.description;
}

PartIndex index_of(PartId id) {
  const std::uint32_t offset = static_cast<std::uint32_t>(id) - draft.first_id;
  if (offset >= being_described().parts.size() - draft.first_index) {
    fail(
        "view-expired: a view was used after the function that made it returned; pass a function "
        "that makes it instead");
  }
  return draft.first_index + offset;
}

PartId id_of(PartIndex index) { return PartId{index - draft.first_index + draft.first_id}; }

Part* find_setting(PartList properties, Use use, const char* name) {
  if (gives_classes(use) || use == Use::focus) return nullptr;
  for (PartIndex index = properties.first; index != 0; index = at(index).next) {
    Part& part = at(index);
    if (part.use == use && (!name || std::strcmp(part.name, name) == 0)) return &part;
  }
  return nullptr;
}

PartList describe(Description& description, Node* owner, FunctionRef<View()> view) {
  if (description.parts.empty()) description.parts.push_back({});
  // Start again long before an id could wrap round to zero.
  if (next_id > 0xf0000000) next_id = 1;
  const auto first = static_cast<PartIndex>(description.parts.size());
  const Restore drafting(draft, {&description, owner, next_id, first});
  const Restore owned(frame, {.owner = owner, .describing = true});
  return take_siblings(view());
}

PartId node_part(PartKind kind, Node* node) {
  const PartIndex index = add_part(kind);
  for (const Node* owner = node->owner; owner != draft.owner; owner = owner->owner) {
    if (!owner) fail("view-outside: a view was made in a Scope that is not inside its function's");
  }
  const Handle handle = handle_of(node);
  at(index).node = handle;
  return id_of(index);
}

PartId literal_text(const char* text) { return add_text(PartKind::literal, text); }

PartId value_text(std::string_view text) {
  return add_text(text.data() ? PartKind::value : PartKind::absent, text);
}

PartId make_element(const char* tag, View children) {
  const PartList siblings = take_siblings(children);
  const PartIndex index = add_part(PartKind::element, tag);
  at(index).element.children = siblings;
  at(index).element.control = index;
  return id_of(index);
}

void delegate(PartId element, PartId control) {
  // The control may itself stand for one inside it.
  at(index_of(element)).element.control = at(index_of(control)).element.control;
}

void add_value(PartId element, Use use, const char* name, PartId text) {
  const PartIndex index = take(text);
  Part& part = at(index);
  part.use = use;
  part.name = name;
  const bool constant = part.kind == PartKind::literal || part.kind == PartKind::value;
  if (constant && use == Use::boolean && draft.description->text(part) == "true") {
    // In the shape, it is there before the children, as a select's `multiple` must be.
    part.kind = PartKind::literal;
    part.data.size = 0;
  } else if (part.kind == PartKind::literal &&
             !needs_no_interpreting(use, draft.description->text(part))) {
    part.kind = PartKind::value;
  }
  const bool own = use == Use::style || (use == Use::boolean && std::string_view(name) == "hidden");
  PartList& properties = own ? own_properties(element) : control_properties(element);
  if (Part* earlier = find_setting(properties, use, name)) {
    part.next = earlier->next;
    *earlier = part;
  } else {
    append(properties, {index, index});
  }
}

Text require_label(Text text) {
  if constexpr (development) {
    const Part& part = at(index_of(text.part()));
    if (part.kind == PartKind::literal && part.data.size == 0) {
      warn({"missing-label: a control's label is empty, so nobody can find it by name"});
    }
  }
  return text;
}

void add_default(PartId element, const char* name, const char* text) {
  if (find_setting(control_properties(element), Use::attribute, name)) return;
  add_value(element, Use::attribute, name, literal_text(text));
}

void add_style(PartId element, std::span<const style::Term> terms, style::State state) {
  const std::size_t words = terms.size() * protocol::term_words;
  const PartIndex index = add_data_part(PartKind::style, terms.size(), words);
  write_terms(draft.description->data.end() - words, terms, state);
  append(own_properties(element), {index, index});
}

void add_listener(PartId element, const char* event, unsigned flags, Listener* listener) {
  const PartIndex index = index_of(node_part(PartKind::listener, listener));
  at(index).name = event;
  at(index).listen_flags = static_cast<std::uint8_t>(flags);
  append(control_properties(element), {index, index});
}

void write_terms(Word* words, std::span<const style::Term> terms, style::State state) {
  for (const style::Term& term : terms) {
    const style::State when = state == style::State::always ? term.state : state;
    *words++ = static_cast<Word>(term.property) | static_cast<Word>(when) << 8 |
               static_cast<Word>(term.unit) << 16 | static_cast<Word>(term.token) << 24;
    *words++ = term.value;
    *words++ = term.dark;
  }
}

}  // namespace weft::detail

weft::detail::PartId weft::View::join(const View* siblings, std::size_t count) {
  using namespace detail;
  if (count <= 1) return count == 1 ? siblings->part() : PartId{};
  PartList joined{};
  for (const View sibling : std::span(siblings, count)) append(joined, take_siblings(sibling));
  const PartIndex index = add_part(PartKind::fragment);
  at(index).element.children = joined;
  return id_of(index);
}
