// A plain-text editor that never loses a change without asking.

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <weft/weft.hpp>

#include "note.hpp"

using namespace weft;
namespace theme = ui::theme;

using Action = std::function<void()>;

struct Editor {
  Note note;
  Task<> opening = task("open");
  Task<> saving = task("save");
  /// What waits for the user to say what becomes of their changes.
  Signal<Action> waiting = signal(Action());
  Signal<bool> in_conflict = signal(false);
  Signal<std::string> problem = signal("");
  ElementRef field = element_ref();

  void unless_edited(const Action& action) const {
    if (note.edited()) return waiting.set(action);
    action();
  }

  /// Ends the question, and gives what was waiting for it.
  Action answered() const {
    const Action action = waiting();
    waiting.set({});
    in_conflict.set(false);
    problem.set("");
    field.focus();
    return action;
  }

  void create() const {
    unless_edited([*this] {
      answered();
      opening.cancel();
      saving.cancel();
      note.replace("", "");
    });
  }

  void open(const std::string& file) const {
    unless_edited([*this, file] {
      answered();
      opening.start([*this, file]() -> Async<> {
        co_await note.load(file);
        saving.cancel();
        field.select(0, 0);
        field.scroll_to(0, 0);
      });
    });
  }

  void save(const std::string& file, bool overwrite = false) const {
    saving.start([*this, file, overwrite, next = answered()]() -> Async<> {
      const bool in_place = !file.empty() && !overwrite;
      const bool needless = in_place && !note.edited() && note.sent() == note.stored();
      if (!needless) {
        if (in_place) in_conflict.set(co_await note.changed_elsewhere());
        if (in_conflict()) {
          waiting.set(next);
          co_return;
        }
        co_await note.save(file);
      }
      if (next) unless_edited(next);
    });
  }

  void report_failures(Task<> work, const char* lead) const {
    effect([problem = problem, work, lead] {
      if (const auto& failure = work.failure()) problem.set(lead + failure->message());
    });
  }
};

// clang-format off
View ask_to_save(Editor editor) {
  auto title = [=] { return concat("Save the changes to ", editor.note.name(), "?"); };
  auto asking = [=] { return editor.waiting() && !editor.in_conflict(); };
  auto cancel = [=] { editor.answered(); };
  return ui::dialog(title, asking, [] { return ui::text("They will be lost if you don't."); })
      .alert().on_close(cancel).actions([=] { return View{
          ui::button("Discard", [=] { editor.answered()(); })
              .color(theme::danger).margin(0, automatic, 0, 0),
          ui::button("Cancel", cancel),
          ui::button("Save", [=] { editor.save(editor.note.path()); }).primary().autofocus(),
      }; });
}

View ask_to_overwrite(Editor editor) {
  auto title = [=] { return concat("Overwrite ", editor.note.name(), "?"); };
  auto overwrite = [=] { editor.save(editor.note.path(), true); };
  auto cancel = [=] { editor.answered(); };
  auto reason = [] { return ui::text("Another program has changed it."); };
  return ui::dialog(title, editor.in_conflict, reason)
      .alert().on_close(cancel).actions([=] { return View{
          ui::button("Cancel", cancel).autofocus(),
          ui::button("Overwrite", overwrite).color(theme::danger),
      }; });
}
// clang-format on

View status_bar(Editor editor) {
  const Note note = editor.note;
  auto lines = memo([=] { return std::ranges::count(note.text(), '\n') + 1; });
  auto state = [=] {
    if (editor.opening.loading()) return "Opening…";
    if (editor.saving.loading()) return "Saving…";
    if (note.edited()) return "Edited";
    return note.path().empty() ? "New" : "Saved";
  };

  // clang-format off
  return ui::row({
      ui::text(state).role("status").grow(),
      ui::text(lines, [=] { return lines() == 1 ? " line" : " lines"; }).test_id("lines"),
      ui::text([=] { return note.encoding().name(); }).test_id("encoding"),
  }).gap(20).font_size(13).color(theme::muted);
  // clang-format on
}

View notes_editor() {
  const Editor editor;
  const Note note = editor.note;
  auto create = [=] { editor.create(); };
  auto open = [=] { editor.open(""); };
  auto save = [=] { editor.save(note.path()); };
  auto save_as = [=] { editor.save(""); };

  editor.report_failures(editor.opening, "Could not open the file. ");
  editor.report_failures(editor.saving, "Could not save the file. ");
  page_title([=] { return concat(note.edited() ? "• " : "", note.name(), " – Notes"); });
  guard_close(note.edited, [=] { editor.waiting.set(close_window); });
  files::on_drop([=](const std::vector<std::string>& paths) { editor.open(paths.front()); });

  constexpr Listen app_wide{.capture = true, .anywhere = true};  // behind a dialog too
  // clang-format off
  return ui::page({
      ui::column({
          ui::row({
              ui::heading([=] { return note.name(); }).font_size(20).ellipsis().grow().basis(120),
              ui::button("New", create).quiet(),
              ui::button("Open", open).quiet(),
              ui::button("Save as", save_as).quiet(),
              ui::button("Save", save).primary().margin(0, 0, 0, 8),
          }).gap(4).wrap(),
          when([=] { return !editor.problem().empty(); }, [=] {
            return ui::text(editor.problem).role("alert").color(theme::danger);
          }),
          ui::text_area("Note", note.text, ui::Label::hidden)
              .placeholder("Start writing, or drop a file here")
              .readonly([=] { return editor.opening.loading(); })
              .attr("spellcheck", "false").ref(editor.field).autofocus().grow(),
          status_bar(editor),
      }).gap(12).grow().min_height(0).width(percent(100)).max_width(860),
      ask_to_save(editor),
      ask_to_overwrite(editor),
  }).height(percent(100)).padding(20, 20, 12, 20)
      .on_key("ctrl+n", create, app_wide)
      .on_key("ctrl+o", open, app_wide)
      .on_key("ctrl+s", save, app_wide)
      .on_key("ctrl+shift+s", save_as, app_wide);
  // clang-format on
}

int main(int argc, char** argv) { return run(notes_editor, argc, argv); }
