#include <cstdint>

#include <weft/svg.hpp>

#include "scene.hpp"

namespace scenes {
namespace {

Element row(const std::string& key) {
  return html::li({html::input()
                       .id(key)
                       .value(signal(""))
                       .on_focus([=] { say("focus ", key); })
                       .on_blur([=] { say("blur ", key); }, {.once = true}),
                   html::button(key).on_click([=] { say("click ", key); })});
}

template <auto view>
Element list() {
  auto keys = signal("a b c d");
  return html::ul(each_word(keys, view)).on(Command("set"), setter(keys));
}

/// A row of several nodes, with a region at each end.
View long_row(const std::string& key) {
  const auto always = [] { return true; };
  return {when(always, [] { return "<"; }), key, html::b(key), when(always, [] { return ">"; })};
}

Element custom_row(const std::string& key) {
  return html::element("x-row").id(key).on(Command("placed"), [=] { say("placed ", key); });
}

Element text() {
  auto value = signal("");
  // In hex, since an event cannot carry bytes that are not UTF-8.
  const auto set_bytes = [=](const CustomEvent& event) {
    std::string bytes;
    for (const auto& hex : split(event.detail)) bytes += static_cast<char>(std::stoi(hex, {}, 16));
    value.set(bytes);
  };
  return html::div({html::p(value).title(value), html::p(value), html::p({"then ", value}),
                    html::q("\uFEFF<b>é</b>&amp;😀").title("\uFEFFé\"")})
      .on(Command("set"), setter(value))
      .on(Command("bytes"), set_bytes);
}

Element attributes() {
  auto value = signal("");
  const auto given = [=] { return !value().empty(); };
  return html::button()
      .class_name(value)
      .class_if("on lit", given)
      .disabled(given)
      .aria("aria-pressed", given)
      .title([=] { return given() ? std::optional(value()) : std::nullopt; })
      .on(Command("set"), setter(value));
}

Element links() {
  auto url = signal("");
  return html::div({
                       html::a("Literal").href("javascript:console.log('ran')"),
                       html::a("Bound").href(url),
                       html::form(html::button().attr("formaction", url)).attr("action", url),
                       svg::svg({svg::a().href(url), svg::a().attr("xlink:href", url)}),
                   })
      .on(Command("set"), setter(url));
}

Element embedding() {
  auto url = signal("#first");
  return html::div({html::embed().src(url), html::p(url)}).on(Command("set"), setter(url));
}

Element drawing() {
  auto shown = signal(false);
  const auto link = [](Text id) { return html::a().id(id).attr("xlink:href", "#there"); };
  const auto later = [=](const char* id) { return when(shown, [=] { return link(id); }); };
  return html::div({link("outside"), later("outside-later"),
                    svg::svg({link("inside"), later("inside-later"),
                              svg::foreign_object({link("foreign"), later("foreign-later")})})
                        .attr("viewBox", "0 0 30 20")})
      .on(Command("more"), [=] { shown.set(true); });
}

Element focusing() {
  auto shown = signal("");
  auto near = element_ref();
  auto late = element_ref();
  auto far = element_ref();
  const auto field = [=](const std::string& id) {
    return id == "auto" ? html::input().id(id).autofocus() : html::input().id(id).ref(late);
  };
  const auto show_and_focus = [=] {
    late.focus();
    shown.set("late");
  };
  return html::div({html::input().id("near").ref(near), each_word(shown, field),
                    html::div().height(5000), html::p("Far").id("far").ref(far)})
      .on(Command("near"), [=] { near.focus(); })
      .on(Command("late"), show_and_focus)
      .on(Command("auto"), [=] { shown.set("auto"); })
      .on(Command("far"), [=] { far.scroll_into_view(); });
}

Element portals() {
  auto open = signal(true);
  const auto popup = [=] {
    return html::button("Close").id("popup").width(123).autofocus().on_click(
        [=] { open.set(false); });
  };
  return html::div(when(open, [=] { return html::p(portal(popup)); })).on(Command("open"), [=] {
    open.set(true);
  });
}

/// Four numbers make a term: property, state, unit and value. A colour's dark form is its inverse.
Style style_from(const std::string& numbers) {
  const auto words = split<std::uint32_t>(numbers);
  std::vector<style::Term> terms;
  for (std::size_t at = 0; at < words.size(); at += 4) {
    terms.push_back(
        {static_cast<style::Property>(words[at]), static_cast<style::State>(words[at + 1]),
         static_cast<style::Unit>(words[at + 2]), 0, words[at + 3], words[at + 3] ^ ~0xffU});
  }
  return Style().with(terms);
}

Element styled() {
  auto fixed = signal("");
  auto following = signal("");
  const auto subjects = [=](const std::string& numbers) -> View {
    const auto subject = [&] { return html::input().type("checkbox").style(style_from(numbers)); };
    return {subject().id("subject").style([=] { return style_from(following()); }),
            subject().id("twin")};
  };
  return html::div(match(fixed, subjects))
      .on(Command("static"), setter(fixed))
      .on(Command("reactive"), setter(following));
}

/// A bar for each word, as wide as the number that it starts with.
Element many_styles() {
  auto numbers = signal("");
  const auto bar = [](const std::string& number) {
    const int width = std::stoi(number);
    return html::div().width(width).height(5).when_hovered(Style().height(width));
  };
  return html::div(each_word(numbers, bar)).on(Command("set"), setter(numbers));
}

constexpr Scene all_tree[] = {
    {"rows", list<row>},
    {"long-rows", list<long_row>},
    {"custom-rows", list<custom_row>},
    {"text", text},
    {"attributes", attributes},
    {"links", links},
    {"embedding", embedding},
    {"drawing", drawing},
    {"focusing", focusing},
    {"portals", portals},
    {"styled", styled},
    {"many-styles", many_styles},
};

}  // namespace

constinit const std::span<const Scene> tree_scenes = all_tree;

}  // namespace scenes
