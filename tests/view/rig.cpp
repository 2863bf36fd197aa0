#include "rig.hpp"

#include <ranges>
#include <set>
#include <stdexcept>
#include <utility>

#include <weft/base/meter.hpp>
#include <weft/view/patch_reader.hpp>

namespace weft::test {
namespace {

std::string sorted_words(std::string_view list) {
  std::set<std::string_view> words;
  for (const auto word : std::views::split(list, ' ')) words.emplace(word);
  std::string text;
  for (const std::string_view word : words) text += concat(text.empty() ? "" : " ", word);
  return text;
}

/// Attributes and classes are sorted, since their order means nothing.
std::string inner_markup(const Node& parent) {
  std::string text;
  for (const Node* node = parent.first_child; node; node = node->next) {
    text += node->text;
    if (node->is_text()) continue;
    std::map<std::string_view, std::string_view> attributes;
    for (const auto& [name, value] : node->attributes()) attributes[name] = value;
    text += concat("<", node->tag);
    for (const auto& [name, value] : attributes) {
      text += concat(" ", name, "='", name == "class" ? sorted_words(value) : value, "'");
    }
    text += concat(">", inner_markup(*node), "</", node->tag, ">");
  }
  return text;
}

std::string describe(std::span<const style::Term> terms) {
  std::string text;
  for (const style::Term& term : terms) {
    text += concat(static_cast<int>(term.property), ":", static_cast<int>(term.state), ":",
                   term.value, " ");
  }
  return text;
}

}  // namespace

Page::Page(std::function<View()> app, document::Options options) : Page(options) {
  mount(std::move(app));
}

void Page::mount(std::function<View()> app) {
  app_ = std::move(app);
  mount_.emplace(static_cast<Host&>(*this), app_);
  {
    const auto metering = metered(Metering::app);
    flush();
  }
  document.deliver_waiting_events();
}

const Node& Page::operator[](std::string_view id) const {
  const Node* found = document.element_by_id(id);
  if (!found) throw std::runtime_error(concat("no #", id, " in ", markup()));
  return *found;
}

std::uint32_t Page::press(std::string_view chord) {
  return user.press(document::parse_key(chord).value());
}

std::string Page::markup() const { return inner_markup(document.container()); }
std::string Page::portals() const { return inner_markup(document.portal_layer()); }

std::string Page::snapshot() const {
  std::string text = inner_markup(document.root());
  for (const Node& node : document::Descendants(document.root())) {
    if (node.is_text()) continue;
    text +=
        concat("\n", node.tag, node.svg ? " svg" : "", " [", value_of(node), "]",
               is_checked(node) ? " checked" : "", document.focused() == &node ? " focused" : "",
               node.listens_to("click") ? " clickable " : " ", describe(node.static_style()), "| ",
               describe(node.reactive_style()));
  }
  return text;
}

void Page::stage(const protocol::Patches& patches) {
  document.stage(patches);
  const auto metering = metered(Metering::off);
  for (protocol::CommandReader reader(patches); !reader.done();) ++staged[reader.next().op];
}

void Page::commit() noexcept {
  const std::uint64_t before = meter.allocations;
  document.commit();
  ++commits;
  EXPECT_EQ(meter.allocations, before) << "a commit allocated";
}

std::uint32_t Page::run(protocol::BlockId block, std::uint32_t listener,
                        const protocol::EventData& event) {
  const auto metering = metered(Metering::app);
  std::uint32_t outcome = 0;
  if (mount_) mount_->dispatch(block, listener, event, outcome);
  return outcome;
}

void ViewTest::TearDown() {
  owned_.reset();
  scope_.dispose();
  EXPECT_EQ((metrics() - at_start_)[Metric::retained_bytes_delta], 0);
  EXPECT_EQ(warnings_, Log{});
}

Log ViewTest::take_warnings() { return std::exchange(warnings_, {}); }

Log ViewTest::take_warning_names() {
  Log names = take_warnings();
  for (std::string& name : names) name.resize(name.find(':'));
  return names;
}

void ViewTest::receive(const Diagnostic& warning) noexcept {
  const auto metering = metered(Metering::off);
  warnings_.emplace_back(warning.text());
}

std::string error_of(FunctionRef<void()> action) {
  try {
    action();
  } catch (const Error& error) {
    return std::string(error.name());
  }
  return "none";
}

Metrics work_of(FunctionRef<void()> action) {
  const Metrics before = metrics();
  action();
  return metrics() - before;
}

std::vector<style::Term> style_of(const Node& element, style::Property property,
                                  style::State state) {
  std::vector<style::Term> value;
  bool inside = false;
  for (const auto terms : {element.static_style(), element.reactive_style()}) {
    for (style::Term term : terms) {
      if (term.property != style::Property::more) {
        inside = term.property == property && term.state == state;
        if (inside) value.clear();
      }
      term.state = style::State::always;
      if (inside) value.push_back(term);
    }
  }
  return value;
}

}  // namespace weft::test
