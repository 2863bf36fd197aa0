// TodoMVC, in the portable controls.

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <weft/weft.hpp>

using namespace weft;
namespace theme = ui::theme;

struct Todo {
  std::string title;
  bool done = false;
};

/// The list, with a running count so that no edit needs to look at the other rows.
struct Todos {
  Rows<Todo> list = rows<Todo>();
  Signal<std::size_t> left = signal<std::size_t>(0);

  void add(const std::string& title) const {
    list.push_back({.title = title});
    left.set(left() + 1);
  }

  void mark(Row<Todo> todo, bool done) const {
    if (todo[&Todo::done]() == done) return;
    todo[&Todo::done].set(done);
    left.set(done ? left() - 1 : left() + 1);
  }

  void remove(Row<Todo> todo) const {
    mark(todo, true);
    todo.remove();
  }

  StorageFailure keep_stored() const {
    auto save = [*this] {
      std::vector<Todo> all;
      for (auto todo : list) all.push_back(todo());
      return all;
    };
    auto load = [*this](std::vector<Todo> all) {
      left.set(std::ranges::count(all, false, &Todo::done));
      list.assign(std::move(all));
    };
    return persist("todos", save, load);
  }
};

constexpr Route<> all_todos("#/"), active_todos("#/active"), completed_todos("#/completed");

constexpr auto line = constant_style([] {
  return Style()
      .gap(12)
      .padding(0, 16)
      .min_height(52)
      .border(1, theme::divider)
      .border_width(1, 0, 0, 0);
});

std::string trimmed(std::string_view text) {
  for (std::size_t size = 0; size != text.size();) {
    size = text.size();
    for (const std::string_view space : {" ", "\t", "\u00A0", "\u3000"}) {
      if (text.starts_with(space)) text.remove_prefix(space.size());
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return std::string(text);
}

View editor(Todos todos, Row<Todo> todo, Signal<bool> editing, ElementRef checkbox) {
  auto title = todo[&Todo::title];
  auto draft = signal(title.peek());
  auto save = [=] {
    editing.set(false);
    title.set(trimmed(draft()));
    if (title().empty()) todos.remove(todo);
  };

  return ui::text_field("Edit todo", draft, ui::Label::hidden)
      .on_enter([=] {
        checkbox.focus();
        save();
      })
      .on_key("Escape",
              [=] {
                checkbox.focus();
                editing.set(false);
              })
      .on_blur(save)
      .autofocus()
      .grow();
}

View todo_row(Todos todos, Row<Todo> todo) {
  auto title = todo[&Todo::title];
  auto done = todo[&Todo::done];
  auto editing = signal(false);
  auto checkbox = element_ref();
  auto edit = [=] { editing.set(true); };
  auto title_style = [=] {
    return done() ? Style().color(theme::muted).decoration(Decoration::line_through) : Style();
  };
  auto field = [=] { return editor(todos, todo, editing, checkbox); };

  // clang-format off
  return ui::row(when(editing, field, [=] { return View{
      ui::checkbox(title, done, [=](bool now) { todos.mark(todo, now); }, ui::Label::hidden)
          .ref(checkbox),
      ui::text(title).test_id("title").on_double_click(edit)
          .style(title_style).padding(12, 0).grow(),
      ui::button("Delete", [=] { todos.remove(todo); }).quiet().font_size(14),
  }; })).role("listitem").test_id("todo").on_key("F2", edit).style(line);
  // clang-format on
}

View todo_list(Todos todos) {
  auto hide_done = memo([] { return active_todos.active(); });
  auto hide_open = memo([] { return completed_todos.active(); });
  auto row_if_shown = [=](Row<Todo> todo) {
    auto shown = [=] { return !(todo[&Todo::done]() ? hide_done() : hide_open()); };
    return when(shown, [=] { return todo_row(todos, todo); });
  };
  return ui::column(each(todos.list, row_if_shown)).role("list");
}

View filter_link(Text name, Route<> filter) {
  return ui::link_to(name, filter()).current([=] { return filter.active(); });
}

View footer(Todos todos) {
  auto left = todos.left;
  auto any_done = [=] { return left() < todos.list.size(); };
  auto clear_done = [=] { todos.list.remove_if([](const Todo& todo) { return todo.done; }); };
  auto side = Style().grow().basis(0).min_width(automatic);

  // clang-format off
  return ui::row({
      ui::text(left, [=] { return left() == 1 ? " item left" : " items left"; })
          .test_id("left").color(theme::muted).no_wrap().style(side),
      ui::row({
          filter_link("All", all_todos),
          filter_link("Active", active_todos),
          filter_link("Completed", completed_todos),
      }).role("navigation").label("Filter").gap(2),
      ui::row(when(any_done, [=] { return ui::button("Clear completed", clear_done).quiet(); }))
          .justify(Justify::end).style(side),
  }).style(line).padding(10, 16).wrap().font_size(14);
  // clang-format on
}

View todo_app() {
  const Todos todos;
  auto draft = signal("");
  auto trouble = todos.keep_stored();
  page_title([]() -> std::string {
    if (active_todos.active()) return "Active todos";
    return completed_todos.active() ? "Completed todos" : "Todos";
  });

  auto add = [=] {
    if (auto title = trimmed(draft()); !title.empty()) todos.add(title);
    draft.set("");
  };
  auto mark_all = [=](bool done) {
    for (auto todo : todos.list) todos.mark(todo, done);
  };

  // clang-format off
  return ui::page(ui::column({
      ui::heading("Todos"),
      ui::column({
          ui::text_field("New todo", draft, ui::Label::hidden)
              .placeholder("What needs to be done?").on_enter(add).autofocus().padding(16),
          when([=] { return !todos.list.empty(); }, [=] { return View{
              ui::checkbox("Mark all as complete", [=] { return todos.left() == 0; }, mark_all)
                  .gap(12).padding(0, 16, 14, 16).font_size(14).color(theme::muted),
              todo_list(todos),
              footer(todos),
          }; }),
      }).style(theme::card),
      when(trouble, [=] {
        return ui::text("Storage failed: ", [=] { return trouble()->message(); })
            .role("alert").color(theme::danger);
      }),
      ui::text("To edit a todo, double-click it or press F2.")
          .color(theme::muted).font_size(14).text_align(TextAlign::center),
  }).gap(20).width(percent(100)).max_width(560));
  // clang-format on
}

int main(int argc, char** argv) { return run(todo_app, argc, argv); }
