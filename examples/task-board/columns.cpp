#include "columns.hpp"

#include <optional>

#include <weft/services/window.hpp>
#include <weft/ui.hpp>
#include <weft/view.hpp>

using namespace weft;
namespace theme = ui::theme;

namespace {

struct Editor {
  Document document;
  Signal<bool> open = signal(false);
  Signal<Details> draft = store<Details>();
  Signal<Details> original = signal(Details());
  Signal<std::optional<int>> card = signal(std::optional<int>());  ///< none for a new one
  Signal<std::string> column = signal("");                         ///< of a new one

  void start(std::optional<int> id, Details details) const {
    card.set(id);
    draft.set(details);
    original.set(std::move(details));
    open.set(true);
  }

  void finish() const {
    document.change([this](Board& board) {
      card() ? board.edit(*card(), draft()) : board.add(column(), draft());
    });
    open.set(false);
  }
};

// clang-format off
View card_dialog(const Editor& editor) {
  const auto title = [=] { return editor.card() ? "Edit card" : "New card"; };
  return ui::dialog(title, editor.open, [draft = editor.draft] {
    return ui::column({
        ui::text_field("Title", draft[&Details::title]).required().autofocus(),
        ui::text_area("Notes", draft[&Details::notes]),
        ui::segmented("Priority", draft[&Details::priority], {
            {Priority::low, "Low"}, {Priority::normal, "Normal"}, {Priority::urgent, "Urgent"},
        }),
    }).gap(14);
  }).actions([=] {
    return View{
        ui::button("Cancel", [=] { editor.open.set(false); }),
        ui::submit_button("Done").disabled([=] { return editor.draft().untitled(); }),
    };
  }).on_submit([=] { editor.finish(); });
}

View priority_badge(Priority priority) {
  if (priority == Priority::normal) return {};
  return priority == Priority::low ? ui::badge("Low") : ui::badge("Urgent", ui::Tone::danger);
}

/// `heir` takes the focus when the card is deleted.
View card_view(const Editor& editor, ui::Drags<int> drags, Row<Card> card, ElementRef heir) {
  const Signal<Details> details = card[&Card::details];
  const Signal<std::string> title = details[&Details::title], notes = details[&Details::notes];
  const auto edit = [=] { editor.start(card().id, details()); };
  const auto remove = [=, document = editor.document] {
    document.change([&](Board& board) { board.remove(card().id); });
    const auto undo = [=] { document.undo(); };
    document.toasts.show({.text = "Deleted " + title(), .action = {"Undo", undo}});
    heir.focus();
  };
  return drags.source(title, card.peek().id, ui::column({
      ui::text(title).font_weight(600).test_id("title"),
      when([=] { return !notes().empty(); }, [=] {
        return ui::text(notes).pre_wrap().font_size(13).color(theme::muted);
      }),
      ui::row({
          ui::row(match(details[&Details::priority], priority_badge)).grow(),
          ui::icon_button([=] { return "Edit " + title(); }, ui::icons::edit, edit),
          ui::icon_button([=] { return "Delete " + title(); }, ui::icons::trash, remove),
      }),
  }).grow().basis(0).gap(2).padding(2, 0, 0, 0)).align(Align::start).padding(8, 6, 4, 4);
}

View column_view(const Editor& editor, ui::Drags<int> drags, Row<Column> column) {
  const Signal<std::string> name = column[&Column::name];
  const Signal<std::vector<Card>> cards = column[&Column::cards];
  const ElementRef add_button = element_ref();
  const auto add = [=] {
    editor.column.set(name());
    editor.start(std::nullopt, {});
  };
  const auto items = [=] {
    return each(cards, &Card::id, [=](Row<Card> card) {
      return card_view(editor, drags, card, add_button);
    });
  };
  const auto take = [=](int id, std::size_t index) {
    editor.document.change([&](Board& board) { board.move(id, name(), index); });
  };
  return ui::column({
      ui::row({
          ui::heading(name, 2).font_size(15).ellipsis(),
          ui::text([=] { return cards().size(); }).color(theme::muted),
          ui::icon_button([=] { return "Add to " + name(); }, ui::icons::plus, add)
              .ref(add_button).margin(0, 0, 0, automatic),
      }).gap(8).padding(8, 8, 0, 14),
      drags.scrolling(drags.list(name, items, take))
          .grow().padding(8).radius(12).overflow(Overflow::scroll),
  }).grow().basis(0).min_width(230).max_width(380).radius(12).background(theme::wash);
}

}  // namespace

View columns_view(const Document& document) {
  const Editor editor{document};
  // A card that is being written is one of the changes that the user is asked about.
  guard_close([=] { return editor.open() && editor.draft() != editor.original(); }, [=] {
    if (editor.draft().untitled()) editor.draft[&Details::title].set("Untitled");
    editor.finish();
    document.waiting.set(close_window);
  });
  const auto columns = [=]() -> const auto& { return document.board().columns; };
  const View area = ui::drag_area<int>([=](ui::Drags<int> drags) {
    return drags.scrolling(ui::row(each(columns, &Column::name, [=](Row<Column> column) {
      return column_view(editor, drags, column);
    }))).align(Align::stretch).grow().basis(0).min_height(0).gap(14).padding(20)
        .overflow(Overflow::scroll);
  });
  return {area, card_dialog(editor)};
}
// clang-format on
