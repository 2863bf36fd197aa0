#include <string>
#include <vector>

#include <weft/widgets/checkbox.hpp>
#include <weft/widgets/dialog.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/menu.hpp>
#include <weft/widgets/popover.hpp>
#include <weft/widgets/select.hpp>
#include <weft/widgets/text_field.hpp>
#include <weft/widgets/theme.hpp>
#include <weft/widgets/toast.hpp>
#include <weft/widgets/tooltip.hpp>

#include "gallery.hpp"

using namespace weft;

namespace {

Box overlay_note(Text words) { return ui::text(words).color(ui::theme::muted); }

View archive_alert(Signal<bool> asking, Signal<bool> editing, ui::Toasts toasts) {
  const auto archive = [=] {
    asking.set(false);
    editing.set(false);
    toasts.show("Project archived");
  };
  return ui::dialog("Archive this project?", asking,
                    [] { return overlay_note("Its 14 open issues will be closed."); })
      .alert()
      .width(380)
      .actions([=] {
        return View{ui::button("Keep it", [=] { asking.set(false); }),
                    ui::button("Archive", archive).primary()};
      });
}

View project_settings(ui::Toasts toasts) {
  const auto open = signal(false);
  const auto name = signal("Harbour");
  const auto draft = signal("");
  const auto fields = [=] {
    const auto asking = signal(false);
    const auto sharing = signal(false);
    const auto guests = signal(false);
    const auto access = [=] { return ui::checkbox("Let guests comment", guests); };
    const auto archive = [=] { asking.set(true); };
    const ui::Commands more = {ui::command("Reset the name", [=] { draft.set(name()); }),
                               ui::command("Archive…", archive).danger()};
    return View{
        ui::text_field("Project name", draft),
        ui::select("Cycle", signal(2), {{1, "One week"}, {2, "Two weeks"}, {4, "Four weeks"}}),
        ui::row({ui::popover("Access", sharing, access), ui::button("Archive…", archive),
                 ui::menu("More", more)})
            .gap(8),
        archive_alert(asking, open, toasts),
    };
  };
  const auto edit = [=] {
    draft.set(name());
    open.set(true);
  };
  const auto save = [=] {
    name.set(draft());
    open.set(false);
  };
  return ui::row({
      ui::text(name).test_id("project").font_weight(600).grow(),
      ui::button("Settings", edit),
      ui::dialog("Project settings", open, fields).on_submit(save).actions([=] {
        return View{ui::button("Cancel", [=] { open.set(false); }), ui::submit_button("Save")};
      }),
  });
}

View tall_dialog() {
  const auto open = signal(false);
  const auto notes = [] {
    std::vector<View> releases;
    for (int minor = 12; minor > 0; --minor) {
      releases.push_back(ui::column({
          ui::heading(concat("Version 2.", minor), 3).font_size(15),
          overlay_note("Boards load sooner, and search now looks in comments and attachments."),
      }));
    }
    return View(releases);
  };
  return ui::row({
      ui::text("Version 2.12").font_weight(600).grow(),
      ui::button("Release notes", [=] { open.set(true); }),
      ui::dialog("What is new", open, notes),
  });
}

View filter_popover() {
  const auto open = signal(false);
  const auto author = signal("");
  const auto drafts = signal(true);
  const auto summary = [=] {
    return concat("By ", author().empty() ? "anyone" : author(), drafts() ? ", with drafts" : "");
  };
  const auto filters = [=] {
    return View{ui::text_field("Author", author).autofocus(),
                ui::checkbox("Include drafts", drafts)};
  };
  return {overlay_note("A panel beside its button, which leaves the page in reach."),
          ui::row({ui::text(summary).test_id("filter").grow(),
                   ui::popover("Filter", open, filters, {.align = Align::end})})};
}

View tooltip_row() {
  return {overlay_note("Point at a button, or reach it with Tab."),
          ui::row({
                      ui::tooltip(ui::icon_button("Undo", ui::icons::undo), "Undo the last edit"),
                      ui::tooltip(ui::icon_button("Copy", ui::icons::copy), "Copy a link to it"),
                      ui::tooltip(ui::icon_button("Delete", ui::icons::trash), "Move to the bin"),
                  })
              .gap(4)};
}

View toast_buttons(ui::Toasts toasts) {
  const auto send = [=] {
    toasts.show({.text = "Invoice sent to Ada",
                 .tone = ui::Tone::success,
                 .action = {"Recall", [=] { toasts.show("Invoice recalled"); }}});
  };
  const auto sync = [=] {
    toasts.show({.text = "The server did not answer", .tone = ui::Tone::danger, .timeout = {}});
  };
  return {overlay_note("They queue up, and wait while they are pointed at."),
          ui::row({ui::button("Send invoice", send), ui::button("Sync", sync)}).gap(8)};
}

}  // namespace

View overlays_page() {
  const auto toasts = ui::toasts();
  return {
      exhibit("Dialog", {project_settings(toasts), tall_dialog()}),
      exhibit("Popover", filter_popover()),
      exhibit("Tooltip", tooltip_row()),
      exhibit("Toast", toast_buttons(toasts)),
      ui::toast_area(toasts),
  };
}
