#include "rig.hpp"

#include <algorithm>
#include <cstring>
#include <set>
#include <stdexcept>
#include <utility>

#include <weft/base/error.hpp>
#include <weft/base/restore.hpp>

namespace weft::document {
namespace {

using protocol::Token;
using protocol::Word;

/// The protocol's names are addresses of strings that last.
Word name_word(std::string_view name) {
  static std::set<std::string> names;
  return reinterpret_cast<Word>(names.emplace(name).first->c_str());
}

std::vector<Word> display_term(style::Keyword display) {
  return {Word{std::to_underlying(style::Property::display)} |
              Word{std::to_underlying(style::Unit::keyword)} << 16,
          std::to_underlying(display), 0};
}

void write_markup(const Node& parent, std::string& out) {
  for (const Node* node = parent.first_child; node; node = node->next) {
    out += node->text;
    if (node->is_text()) continue;
    out += "<" + std::string(node->tag);
    for (const auto& [name, value] : node->attributes()) {
      out += " " + std::string(name) + "='" + value + "'";
    }
    out += ">";
    write_markup(*node, out);
    out += "</>";
  }
}

}  // namespace

class Rig::ShapeWriter {
 public:
  ShapeWriter(Rig& rig, BlockId id, std::string_view source) : rig_(rig), id_(id), rest_(source) {
    rig.listeners_[id].clear();
    while (!rest_.empty()) {
      if (skip("</")) {
        until(">");
        skip(">");
        put(Token::close);
      } else if (skip("<")) {
        read_element();
      } else {
        put_text(Token::text, {}, until("<|"));
        keep();
        skip("|");
      }
    }
  }

  std::vector<Word> words;

 private:
  bool skip(std::string_view prefix) {
    const bool found = rest_.starts_with(prefix);
    if (found) rest_.remove_prefix(prefix.size());
    return found;
  }

  std::string_view until(std::string_view stops) {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(stops));
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void put(Token token, Word argument = 0, std::string_view name = {}) {
    words.push_back(std::to_underlying(token) | argument << 8);
    if (!name.empty()) words.push_back(name_word(name));
  }

  void put_text(Token token, std::string_view name, std::string_view text) {
    put(token, text.size(), name);
    const std::size_t start = words.size();
    words.resize(start + ((text.size() + sizeof(Word) - 1) / sizeof(Word)));
    if (!text.empty()) std::memcpy(&words[start], text.data(), text.size());
  }

  void keep() {
    put(Token::keep);
    ++kept_;
  }

  void read_element() {
    const bool svg = skip("svg:");
    put(Token::open, svg ? 1 : 0, until(" />"));
    keep();
    while (skip(" ")) {
      if (skip("@")) {
        read_listener();
      } else if (skip(":")) {
        put(Token::style, 1);
        words.append_range(
            display_term(until(" />") == "none" ? style::Keyword::none : style::Keyword::flex));
      } else {
        read_attribute();
      }
    }
    if (skip("/")) put(Token::close);
    skip(">");
  }

  void read_attribute() {
    const std::string_view name = until("= />");
    std::string_view value;
    if (skip("='")) {
      value = until("'");
      skip("'");
    } else if (skip("=")) {
      value = until(" />");
    }
    if (name == "id") {
      element_id_ = value;
      rig_.refs_[element_id_] = {.block = id_, .node = kept_ - 1};
    }
    put_text(name == "class" ? Token::classes : Token::attribute, name == "class" ? "" : name,
             value);
  }

  void read_listener() {
    static const std::map<std::string_view, Word> flag_names = {
        {"capture", protocol::capture},
        {"prevent", protocol::prevent_default},
        {"stop", protocol::stop_propagation},
        {"once", protocol::once},
        {"self", protocol::self},
        {"hold", protocol::capture_pointer},
        {"anywhere", protocol::anywhere},
        {"passive", protocol::passive}};
    const std::string_view event = until(". />");
    Word flags = 0;
    while (skip(".")) flags |= flag_names.at(until(". />"));
    put(Token::listen, flags, event);
    const char* phase = (flags & protocol::capture) != 0 ? "^" : "";
    rig_.listeners_[id_].push_back(phase + std::string(event) + ":" + element_id_);
  }

  Rig& rig_;
  BlockId id_;
  std::string_view rest_;
  std::string element_id_;
  std::uint32_t kept_ = 0;
};

Rig& Rig::shaped(Op op, BlockId id, std::string_view shape) {
  const ShapeWriter writer(*this, id, shape);
  command(op, {.block = id}, writer.words.size());
  words_.append_range(writer.words);
  return *this;
}

Rig& Rig::command(Op op, NodeRef target, Word operand, std::string_view text) {
  words_.insert(words_.end(), {std::to_underlying(op) | Word{target.node} << 8, target.block,
                               operand, text.size()});
  text_ += text;
  return *this;
}

Rig& Rig::set_attribute(NodeRef target, const char* name, std::string_view value) {
  return command(Op::set_attribute, target, name_word(name), value);
}

Rig& Rig::remove_attribute(NodeRef target, const char* name) {
  return command(Op::remove_attribute, target, name_word(name));
}

Rig& Rig::set_display(NodeRef target, style::Keyword display) {
  command(Op::set_style, target, protocol::term_words);
  words_.append_range(display_term(display));
  return *this;
}

Rig& Rig::scroll_to(NodeRef target, Word left, Word top) {
  command(Op::scroll_to, target, left);
  words_.back() = top;
  return *this;
}

void Rig::drop_patches() {
  words_.clear();
  text_.clear();
}

void Rig::flush() {
  detail::or_undo([&] { document.stage(patches()); }, [&] { drop_patches(); });
  document.commit();
  drop_patches();
  document.deliver_waiting_events();
}

std::uint32_t Rig::run(BlockId block, std::uint32_t listener, const EventData& event) {
  if (running_) throw std::logic_error("a turn began inside another");
  const detail::Restore running(running_, true);
  const std::string name = listeners_.at(block).at(listener);
  heard_ += (heard_.empty() ? "" : " ") + name;
  if (on.contains(name)) on[name](event);
  flush();
  return answers[name];
}

const Node& Rig::operator[](std::string_view id) const {
  const Node* found = document.element_by_id(id);
  if (!found) throw std::out_of_range("no element has the id " + std::string(id));
  return *found;
}

std::string Rig::focused_id() const {
  const Node* focused = document.focused();
  return focused ? std::string(focused->attribute("id").value_or("?")) : "";
}

std::string Rig::heard() { return std::exchange(heard_, {}); }

std::string Rig::markup() const {
  std::string out;
  write_markup(document.container(), out);
  return out;
}

std::string failure_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace weft::document
