// TodoMVC, in the portable controls.

#include <cstdint>
#include <string>

#include <weft/weft.hpp>

using namespace weft;
namespace theme = ui::theme;

struct Todo {
  std::string title;
  bool done = false;
};

enum class Filter : std::uint8_t { all, active, completed };

constexpr auto line = constant_style([] {
  return Style()
      .gap(12)
      .padding(0, 16)
      .min_height(52)
      .border(1, theme::divider)
      .border_width(1, 0, 0, 0);
});

std::string trimmed(const std::string& text) {
  const auto first = text.find_first_not_of(" \t");
  if (first == std::string::npos) return "";
  return text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

View title_editor(Row<Todo> todo, Signal<bool> editing) {
  auto title = todo[&Todo::title];
  auto draft = signal(title.peek());
  auto save = [=] {
    editing.set(false);
    title.set(trimmed(draft()));
    if (title().empty()) todo.remove();
  };

  return ui::text_field("Edit todo", draft, ui::Label::hidden)
      .on_enter(save)
      .on_blur(save)
      .on_key("Escape", [=] { editing.set(false); })
      .autofocus()
      .grow();
}

View title_text(Row<Todo> todo, Signal<bool> editing) {
  auto done = todo[&Todo::done];

  return ui::text(todo[&Todo::title])
      .test_id("title")
      .on_double_click([=] { editing.set(true); })
      .style([=] {
        return done() ? Style().color(theme::muted).decoration(Decoration::line_through) : Style();
      })
      .padding(12, 0)
      .grow();
}

View todo_row(Row<Todo> todo) {
  auto editing = signal(false);

  // clang-format off
  return ui::row({
      ui::checkbox(todo[&Todo::title], todo[&Todo::done], ui::Label::hidden),
      when(editing, [=] { return title_editor(todo, editing); },
                    [=] { return title_text(todo, editing); }),
      ui::button("Delete", [=] { todo.remove(); }).quiet().font_size(14),
  }).role("listitem").test_id("todo").style(line);
  // clang-format on
}

View todo_list(Rows<Todo> todos, Signal<Filter> filter) {
  auto row_if_shown = [=](Row<Todo> todo) {
    auto shown = [=] {
      return filter() == Filter::all || todo[&Todo::done]() == (filter() == Filter::completed);
    };
    return when(shown, [=] { return todo_row(todo); });
  };
  return ui::column(each(todos, row_if_shown)).role("list");
}

View filter_link(Text name, Text url, Signal<Filter> filter, Filter choice) {
  return ui::link(name, url)
      .current([=] { return filter() == choice; })
      .on_click([=] { filter.set(choice); }, {.prevent_default = true});
}

View footer(Rows<Todo> todos, Memo<std::size_t> left, Signal<Filter> filter) {
  auto any_done = [=] { return left() < todos.size(); };
  auto clear_done = [=] { todos.remove_if([](const Todo& todo) { return todo.done; }); };
  auto side = Style().grow().basis(0).min_width(automatic);

  // clang-format off
  return ui::row({
      ui::text(left, [=] { return left() == 1 ? " item left" : " items left"; })
          .test_id("left").color(theme::muted).no_wrap().style(side),
      ui::row({
          filter_link("All", "#/", filter, Filter::all),
          filter_link("Active", "#/active", filter, Filter::active),
          filter_link("Completed", "#/completed", filter, Filter::completed),
      }).role("navigation").label("Filter").gap(2),
      ui::row(when(any_done, [=] { return ui::button("Clear completed", clear_done).quiet(); }))
          .justify(Justify::end).style(side),
  }).style(line).padding(10, 16).wrap().font_size(14);
  // clang-format on
}

View todo_app() {
  auto todos = rows<Todo>();
  auto draft = signal("");
  auto filter = signal(Filter::all);
  auto left = memo([=] {
    std::size_t count = 0;
    for (auto todo : todos) count += todo[&Todo::done]() ? 0 : 1;
    return count;
  });

  auto add = [=] {
    if (auto title = trimmed(draft()); !title.empty()) todos.push_back({.title = title});
    draft.set("");
  };
  auto mark_all = [=](bool done) {
    for (auto todo : todos) todo[&Todo::done].set(done);
  };

  // clang-format off
  return ui::page(ui::column({
      ui::heading("Todos"),
      ui::column({
          ui::text_field("New todo", draft, ui::Label::hidden)
              .placeholder("What needs to be done?").on_enter(add).autofocus().padding(16),
          when([=] { return !todos.empty(); }, [=] { return View{
              ui::checkbox("Mark all as complete", [=] { return left() == 0; }, mark_all)
                  .gap(12).padding(0, 16, 14, 16).font_size(14).color(theme::muted),
              todo_list(todos, filter),
              footer(todos, left, filter),
          }; }),
      }).style(theme::card),
      ui::text("Double-click a todo to edit it.")
          .color(theme::muted).font_size(14).text_align(TextAlign::center),
  }).gap(20).width(percent(100)).max_width(560));
  // clang-format on
}

int main(int argc, char** argv) { return run(todo_app, argc, argv); }
