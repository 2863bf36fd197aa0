#include "short_steps.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include <weft/base/format.hpp>
#include <weft/base/parse_number.hpp>
#include <weft/base/utf8.hpp>
#include <weft/spec/parse.hpp>

#include "grammar.hpp"
#include "reader.hpp"
#include "wording.hpp"

namespace weft::spec {
namespace {

constexpr std::string_view blanks = " \t\r\n";

constexpr std::string_view short_step_names[] = {"click", "rclick",   "move",   "visible", "type",
                                                 "key",   "shortcut", "scroll", "wheel",   "drag",
                                                 "wait",  "frames",   "live",   "resize"};

std::string_view without_blanks(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Turns each short step into the steps of a spec.
class ShortSteps {
 public:
  void add(std::string_view text, Position position) {
    source_ = without_blanks(text);
    position_ = position;
    if (source_.empty()) return;
    const std::size_t colon = text.find(':');
    const std::string_view name = without_blanks(text.substr(0, colon));
    if (!std::ranges::contains(short_step_names, name)) {
      refuse(unknown("step", name, short_step_names));
    }
    if (colon == std::string_view::npos) refuse(concat("write ", name, ": and its argument"));
    translate(name, text.substr(colon + 1));
  }

  std::vector<Step> take() { return std::move(steps_); }

 private:
  void translate(std::string_view name, std::string_view argument) {
    if (name == "click") return point(Verb::real_click, argument);
    if (name == "rclick") return point(Verb::right_click, argument);
    if (name == "move") return point(Verb::pointer_enter, argument);
    if (name == "visible") return emit(Verb::expect_in_view, Group::checks, {target(argument)});
    if (name == "type") return emit(Verb::type, Group::keys, {std::string(argument)});
    if (name == "key") return emit(Verb::press, Group::keys, {chord(argument)});
    if (name == "shortcut") return shortcut(chord(argument));
    if (name == "scroll" || name == "wheel") return scroll(name, argument);
    if (name == "drag") return drag(argument);
    if (name == "resize") return resize(argument);
    pass_time(name, argument);
  }

  void point(Verb verb, std::string_view argument) {
    pointed_at_ = target(argument);
    emit(verb, Group::pointer, {*pointed_at_});
  }

  void shortcut(Chord keys) {
    emit(Verb::shortcut, Group::keys, {{}, std::move(keys.key), std::int64_t{keys.modifiers}});
  }

  void scroll(std::string_view name, std::string_view argument) {
    const std::size_t comma = argument.rfind(',');
    const auto pixels = parse_number<std::int64_t>(without_blanks(argument.substr(comma + 1)));
    if (!pixels && name == "scroll") return emit(Verb::reveal, Group::pointer, {target(argument)});
    if (pixels && comma != std::string_view::npos) pointed_at_ = target(argument.substr(0, comma));
    if (!pixels || !pointed_at_) {
      refuse(concat("write ", name, ":TARGET,PIXELS, or ", name, ":PIXELS after a pointer step"));
    }
    emit(Verb::scroll, Group::pointer, {*pointed_at_, *pixels});
  }

  void drag(std::string_view argument) {
    const auto [from, to] = halves(argument, '>', "drag:FROM>TO");
    pointed_at_ = target(to);
    emit(Verb::drag, Group::pointer, {target(from), *pointed_at_});
  }

  void resize(std::string_view argument) {
    const auto [width, height] = halves(argument, 'x', "resize:WIDTHxHEIGHT");
    const auto side = [&](std::string_view text) {
      return number(text, "pixels", 1, grammar::longest_window_side);
    };
    emit(Verb::resize, Group::window, {side(width), side(height)});
  }

  void pass_time(std::string_view name, std::string_view argument) {
    constexpr std::int64_t frame = 16;
    constexpr std::int64_t most_frames = 10'000;
    if (name == "frames") {
      for (auto left = number(argument, "frames", 1, most_frames); left > 0; --left) {
        emit(Verb::advance, Group::time, {frame});
      }
      return;
    }
    const std::int64_t wait = number(argument, "milliseconds", 0, grammar::longest_wait);
    if (name == "live") emit(Verb::settle, Group::time, {});
    emit(Verb::advance, Group::time, {wait});
    if (name == "live") emit(Verb::settle, Group::time, {});
  }

  Locator target(std::string_view text) const {
    text = without_blanks(text);
    if (text.empty()) refuse("the target is missing");
    const bool is_locator = std::ranges::any_of(grammar::locators, [&](const auto& form) {
      return text.starts_with(concat('(', form.name, ' '));
    });
    if (!is_locator) {
      return {.kind = Locator::Kind::named, .value = std::string(text), .source = quote(text)};
    }
    auto locator = parse_locator(text);
    if (!locator) refuse(locator.error().message);
    return *std::move(locator);
  }

  Chord chord(std::string_view text) const {
    auto keys = parse_chord(without_blanks(text));
    if (!keys) refuse(keys.error());
    return *std::move(keys);
  }

  std::int64_t number(std::string_view text, std::string_view unit, std::int64_t least,
                      std::int64_t most) const {
    const auto value = parse_number<std::int64_t>(without_blanks(text));
    if (!value || *value < least || *value > most) {
      refuse(concat("expected whole ", unit, ", from ", least, " to ", most));
    }
    return *value;
  }

  std::pair<std::string_view, std::string_view> halves(std::string_view text, char between,
                                                       std::string_view usage) const {
    const std::size_t at = text.find(between);
    if (at == std::string_view::npos) refuse(concat("write ", usage));
    return {text.substr(0, at), text.substr(at + 1)};
  }

  void emit(Verb verb, Group group, std::vector<Argument> arguments) {
    constexpr std::size_t most_steps = 100'000;
    if (steps_.size() == most_steps) refuse("the script makes more than 100,000 steps");
    steps_.emplace_back(verb, group, std::move(arguments), position_, std::string(source_));
  }

  [[noreturn]] void refuse(const std::string& cause) const {
    reject(position_, shorten(source_) + ": " + cause);
  }

  std::string_view source_;
  Position position_;
  std::optional<Locator> pointed_at_;
  std::vector<Step> steps_;
};

}  // namespace

bool is_short_script(std::string_view source) {
  source = without_blanks(source);
  return !source.starts_with('(') && !source.starts_with(';');
}

std::vector<Step> parse_short_steps(std::string_view source) {
  ShortSteps steps;
  Position start{.line = 1, .column = 1};
  std::string text;
  for (std::size_t from = 0, at = 0; at <= source.size(); ++at) {
    if (source.substr(at).starts_with("\\;")) {
      text += source[++at];
    } else if (at < source.size() && source[at] != ';') {
      text += source[at];
    } else {
      steps.add(text, start);
      text.clear();
      start.column += static_cast<int>(character_count(source.substr(from, at - from))) + 1;
      from = at + 1;
    }
  }
  return steps.take();
}

}  // namespace weft::spec
