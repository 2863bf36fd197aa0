#include <charconv>
#include <cstdlib>
#include <iostream>

#include "scene.hpp"

namespace scenes {
namespace {

Element numbers() {
  const auto print = [](auto text_of) {
    return [=](const CustomEvent& event) {
      for (const auto& word : split(event.detail)) say(text_of(std::strtod(word.c_str(), nullptr)));
    };
  };
  // What a native build starts from.
  const auto standard = [](double number) {
    char text[32];
    return std::string(text, std::to_chars(text, std::end(text), static_cast<float>(number),
                                           std::chars_format::scientific)
                                 .ptr);
  };
  return html::div()
      .on(Command("double"), print([](double number) { return Digits(number); }))
      .on(Command("float"), print([](double number) { return Digits(static_cast<float>(number)); }))
      .on(Command("standard-float"), print(standard))
      .on(Command("fixed-2"), print([](double number) { return fixed(number, 2); }))
      .on(Command("fixed-20"), print([](double number) { return fixed(number, 20); }));
}

Element console() {
  const auto by_bytes = [](const CustomEvent& event) {
    for (const char byte : event.detail) std::cout << byte << std::flush;
  };
  return html::div()
      .on(Command("printf"), [] { std::printf("%d%% of %s\nnext\n", 5, "é"); })
      .on(Command("cout"), by_bytes)
      .on(Command("cerr"), [](const CustomEvent& event) { std::cerr << event.detail; });
}

View nested_regions(int depth) {
  if (depth == 0) return "bottom";
  return when([] { return true; }, [=] { return nested_regions(depth - 1); });
}

View nested_elements(int depth) {
  View view = "bottom";
  for (; depth > 0; --depth) view = html::span(view);
  return view;
}

template <auto nest>
Element deep() {
  auto depth = signal("0");
  return html::div(match(depth, [](const std::string& text) { return nest(std::stoi(text)); }))
      .on(Command("set"), setter(depth));
}

Signal<int> disposed_signal() {
  Scope scope;
  auto value = scope.run([] { return signal(0); });
  return value;
}

/// Each command first writes the text, and then fails in its own way.
Element failing() {
  auto text = signal("before");
  auto doomed = signal(false);
  const auto stale = disposed_signal();
  const auto after_writing = [=](auto action) {
    return [=] {
      text.set("after");
      action();
    };
  };
  const auto failing_view = [] -> View { fail("broken: in prepare"); };
  return html::div({html::button(text).on_click(saying("click")).on_resize([] {}),
                    html::select(html::option("a")).value("a"), when(doomed, failing_view)})
      .on(Command("handler"), after_writing([] { fail("broken: in a handler"); }))
      .on(Command("prepare"), after_writing([=] { doomed.set(true); }))
      .on(Command("long"), after_writing([] { fail({"broken: ", std::string(9999, 'x')}); }))
      .on(Command("disposed"), after_writing([=] { stale.set(1); }))
      .on(Command("trap"), after_writing([] { std::abort(); }))
      .on(Command("library"), after_writing([] { std::vector<int>().at(1) = 0; }))
      .on(Command("exit"), after_writing([] { std::exit(1); }));
}

Element focus_loop() {
  auto first = element_ref();
  auto second = element_ref();
  return html::div({html::input().ref(first).on_focus([=] { second.focus(); }),
                    html::input().ref(second).on_focus([=] { first.focus(); })})
      .on(Command("start"), [=] { first.focus(); });
}

/// The focus event comes in the middle of a commit, and its handler makes the memory grow.
Element reentrant() {
  auto text = signal("idle");
  auto ballast = signal("");
  auto field = element_ref();
  effect([=] { say("effect ", text()); });
  const auto start = [=] {
    field.focus();
    text.set("started");
  };
  const auto grow = [=] {
    ballast.set(std::string(std::size_t{16} << 20, 'x'));
    text.set("grown");
  };
  return html::div({html::input().ref(field).on_focus(grow), html::p(text).title(text)})
      .on(Command("start"), start);
}

const Scope lasting;
const auto total = lasting.run([] { return signal(0); });

/// Takes one of everything that a mount must give back. All mounts share `total`.
Element lodger() {
  auto own = signal(0);
  on_cleanup([] { total.set(total() + 100); });
  const auto add = [=] {
    own.set(own() + 1);
    total.set(total() + 1);
  };
  const auto item = [](const std::string& word) { return html::i(word).on_click([] {}); };
  return html::div({html::button({own, " of ", total}).width(123).on_click(add).on_resize([] {}),
                    html::select(html::option("a")).value("a"), each_word(signal("a b c"), item),
                    portal([] { return html::aside("Note").width(45).on_click([] {}); })});
}

constexpr Scene all_runtime[] = {
    {"numbers", numbers},
    {"console", console},
    {"deep-regions", deep<nested_regions>},
    {"deep-elements", deep<nested_elements>},
    {"failing", failing},
    {"focus-loop", focus_loop},
    {"reentrant", reentrant},
    {"lodger", lodger},
};

}  // namespace

constinit const std::span<const Scene> runtime_scenes = all_runtime;

}  // namespace scenes
