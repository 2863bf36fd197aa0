#include <optional>

#include "scene.hpp"

namespace scenes {
namespace {

Element option(const std::string& word) { return html::option(word); }

/// Each kind of field, bound to a signal.
Element form() {
  auto text = signal("first");
  auto notes = signal("one\ntwo");
  auto number = signal(1.5);
  auto count = signal(std::optional(3));
  auto agreed = signal(true);
  auto size = signal(2);
  auto fruit = signal("pear");
  const auto describe = [=] {
    return concat(text(), "|", notes(), "|", number(), "|", count().value_or(-1), "|", agreed(),
                  "|", size(), "|", fruit());
  };
  return html::form({
                        html::input().id("text").bind(text),
                        html::textarea().id("notes").bind(notes),
                        html::input().id("number").bind(number),
                        html::input().id("count").bind(count),
                        html::input().id("agreed").bind(agreed),
                        html::input().id("small").name("size").bind(size, 1),
                        html::input().id("large").name("size").bind(size, 2),
                        html::select({html::option("fig"), html::option("pear")}).bind(fruit),
                        html::button("Reset").type("reset"),
                        html::button("Send"),
                        html::output(describe),
                    })
      .on_submit([=] { say("sent ", text()); });
}

/// Fields whose model follows only the command "set".
Element stubborn() {
  auto model = signal("b");
  const auto is = [=](const char* value) { return [=] { return model() == value; }; };
  const auto radio = [=](const char* value) {
    return html::input().type("radio").name("group").id(value).checked(is(value));
  };
  return html::div({
                       html::input().id("text").value(model),
                       html::textarea().value(model),
                       html::select({html::option("a"), html::option("b")}).value(model),
                       html::input().type("checkbox").id("box").checked(is("b")),
                       radio("a"),
                       radio("b"),
                       radio("c"),
                   })
      .on(Command("set"), setter(model));
}

/// Fields that can show their model only once they have the option or the room.
Element limited() {
  auto words = signal("a b");
  auto label = signal("x");
  auto most = signal("100");
  return html::div(
             {
                 html::select(each_word(words, option)).id("listed").value("c"),
                 html::select({html::option("a"), html::option(label)}).id("named").value("c"),
                 html::input().type("range").attr("max", most).value(150),
             })
      .on(Command("options"), setter(words))
      .on(Command("label"), setter(label))
      .on(Command("max"), setter(most));
}

Element formless() { return html::div(html::input().bind(signal("first"))); }

/// A form whose fields hide its own properties.
Element shadowed() {
  auto self = element_ref();
  auto width = signal(200);
  const auto field = [](const std::string& name) {
    return html::input().name(name).bind(signal("first"));
  };
  return html::form(each_word(signal("remove style focus elements append value"), field))
      .tab_index(0)
      .ref(self)
      .style([=] { return Style().width(width()); })
      .on(Command("widen"), [=] { width.set(300); })
      .on(Command("grab"), [=] { self.focus(); });
}

constexpr Scene all_fields[] = {{"form", form},
                                {"stubborn", stubborn},
                                {"limited", limited},
                                {"formless", formless},
                                {"shadowed", shadowed}};

}  // namespace

constinit const std::span<const Scene> field_scenes = all_fields;

}  // namespace scenes
