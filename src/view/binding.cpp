// From a value to the commands that show it.

#include <weft/view/box.hpp>

#include "block.hpp"
#include "classes.hpp"
#include "url.hpp"

namespace weft::detail {
namespace {

bool present(std::string_view text) { return text.data() != nullptr; }

/// What the host is to be given for the app's text.
std::string_view interpret(Use use, const char* name, std::string_view text) {
  switch (use) {
    case Use::text: return text.empty() ? std::string_view() : text;
    case Use::class_flag: return text == "true" ? name : std::string_view();
    case Use::boolean:
    case Use::checked:
      if (text == "false") return {};
      return text == "true" ? "" : text;
    default: return runs_script(use, text) ? blocked_url : text;
  }
}

/// A field's own state can differ from what was last written, so only its host can skip a write.
bool always_written(Use use) { return use == Use::value || use == Use::checked; }

void write(Stream& stream, NodeRef node, Use use, const char* name, std::string_view text) {
  switch (use) {
    case Use::text: stream.emit(Op::set_text, node, 0, text); break;
    case Use::value: stream.emit(Op::set_value, node, 0, text); break;
    case Use::checked: stream.emit(Op::set_checked, node, present(text) ? 1 : 0); break;
    case Use::focus: stream.emit(Op::focus, node); break;
    case Use::classes:
    case Use::class_flag:
      if (!text.empty()) stream.emit(Op::add_classes, node, 0, text);
      break;
    default:
      stream.emit(present(text) ? Op::set_attribute : Op::remove_attribute, node,
                  reinterpret_cast<Word>(name), text);
  }
}

std::string_view shown(const Binding* binding) { return {binding->shown, binding->shown_size}; }

char* copy_of(std::string_view text) {
  if (text.empty()) return nullptr;
  auto* copy = static_cast<char*>(allocate(text.size()));
  text.copy(copy, text.size());
  return copy;
}

void remember(Binding* binding, char* copy, std::size_t size) noexcept {
  if (binding->shown_size > 0) deallocate(binding->shown, binding->shown_size);
  binding->shown = copy;
  binding->shown_size = static_cast<std::uint32_t>(size);
}

void forget(Node* node) {
  auto* binding = static_cast<Binding*>(node);
  leave_class_sources(binding);
  remember(binding, nullptr, 0);
}

}  // namespace

PartId bound_text(Binding* binding, bool (*compute)(Computation*)) {
  binding->compute = compute;
  binding->finalize = forget;
  return node_part(PartKind::binding, binding);
}

bool is_binding(const Node* node) { return node->finalize == forget; }

Binding* hold_text(Node* owner, Use use, const char* name, std::string_view text) {
  auto* holder = create_under<Binding>(owner, Kind::plain);
  holder->finalize = forget;
  text = interpret(use, name, text);
  remember(holder, copy_of(text), text.size());
  return holder;
}

void write_first(Stream& stream, NodeRef node, Use use, const char* name, std::string_view text) {
  text = interpret(use, name, text);
  if (present(text) || always_written(use)) write(stream, node, use, name, text);
}

void show(Binding* binding, std::string_view text) {
  Stream& stream = *binding->block->stream;
  const Use use = binding->use;
  text = interpret(use, binding->name, text);
  if (!always_written(use)) {
    if (present(text) == binding->showing && text == shown(binding)) return;
    stream.reserve(2, text.size() + binding->shown_size);
    char* copy = copy_of(text);
    // Nothing fails from here on, so what is remembered is what was written.
    if (gives_classes(use) && binding->shown_size > 0) {
      blank_shared_classes(binding);
      stream.emit(Op::remove_classes, node_of(binding), 0, shown(binding));
    }
    remember(binding, copy, text.size());
    binding->showing = present(text);
  }
  write(stream, node_of(binding), use, binding->name, text);
}

void show_style(Binding* binding, std::span<const style::Term> terms) {
  Stream& stream = *binding->block->stream;
  const std::size_t size = terms.size() * protocol::term_words;
  // Written where the command's body will go, so that it can be compared first.
  stream.words.reserve_more(protocol::command_words + size);
  Word* body = stream.words.end() + protocol::command_words;
  write_terms(body, terms, style::State::always);
  const std::string_view bytes(reinterpret_cast<const char*>(body), size * sizeof(Word));
  if (bytes == shown(binding)) return;
  remember(binding, copy_of(bytes), bytes.size());
  stream.emit(Op::set_style, node_of(binding), size);
  stream.words.extend(size);
}

}  // namespace weft::detail
