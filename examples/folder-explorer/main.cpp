// Browses a folder with a tree, a sortable table and a preview.

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <weft/weft.hpp>

#include "entries.hpp"

using namespace weft;
namespace theme = ui::theme;

using Folders = std::vector<ui::TreeItem<std::string>>;

struct Explorer {
  Signal<std::string> root = signal("");
  Signal<std::optional<std::string>> folder = signal<std::optional<std::string>>();
  Signal<std::vector<std::string>> expanded = signal<std::vector<std::string>>();
  Signal<std::optional<Entry>> selected = signal<std::optional<Entry>>();
  Signal<std::string> filter = signal("");
  /// Whatever the user last asked of the system.
  Task<> errand = task("errand");

  void choose() const {
    errand.start([*this]() -> Async<> {
      const std::string path = co_await files::choose_folder();
      root.set(path);
      folder.set(path);
      expanded.set({path});
    });
  }

  void open(const Entry& entry) const {
    if (!is_folder(entry)) return errand.start(files::open(entry.path));
    if (!std::ranges::contains(expanded(), folder())) {
      expanded.update([&](auto& paths) { paths.push_back(*folder()); });
    }
    folder.set(entry.path);
  }
};

ui::TreeItem<std::string> folder_item(const std::string& path) {
  return {path, std::string(name_of(path)), true, ui::icons::folder};
}

Async<Folders> folders_in(std::string path) {
  Folders folders;
  for (const Entry& entry : co_await files::list(std::move(path))) {
    if (is_folder(entry)) folders.push_back(folder_item(entry.path));
  }
  std::ranges::stable_sort(folders, {}, [](const auto& item) { return lower_case(item.label); });
  co_return folders;
}

View problem_with(Task<> work) {
  auto failed = [=] { return work.failed(); };
  return when(failed, [=] {
    auto message = [=] { return work.failure()->message(); };
    return ui::text(message).role("alert").padding(8, 16).color(theme::danger);
  });
}

// clang-format off
View entry_cell(const Entry& entry, std::size_t column) {
  if (column == 1) return ui::text(kind_of(entry)).ellipsis().color(theme::muted);
  if (column == 2) return ui::text(size_text(entry)).ellipsis().color(theme::muted);
  return {is_folder(entry) ? ui::icon(ui::icons::folder).color(theme::accent)
                           : ui::icon(ui::icons::file).color(theme::muted),
          ui::text(name_of(entry.path)).ellipsis()};
}

View entry_table(Explorer explorer) {
  auto sort = signal(ui::Sort{.column = 0});
  auto listing = task("list", [=] { return files::list(*explorer.folder()); });
  auto listed = [=] { return listing.done() ? *listing.value() : Entries(); };
  auto in_order = ui::sorted(listed, sort, name_key, kind_of, size_of);
  auto entries = memo([=] { return named_like(in_order(), explorer.filter()); });
  auto selected_row = [=]() -> std::optional<std::size_t> {
    const auto found = std::ranges::find(entries(), explorer.selected());
    if (found == entries().end()) return std::nullopt;
    return found - entries().begin();
  };
  auto cell = [=](std::size_t row, std::size_t column) {
    return match([=] { return entries()[row]; },
                 [=](const Entry& entry) { return entry_cell(entry, column); });
  };
  auto why_empty = [=]() -> std::string {
    if (listing.failed()) return "Could not read this folder. " + listing.failure()->message();
    if (!listing.done()) return "Reading…";
    return listing.value()->empty() ? "This folder is empty." : "No name matches the filter.";
  };
  const std::vector<ui::Column> columns = {{.title = "Name", .grow = true},
                                           {.title = "Kind", .width = 100},
                                           {.title = "Size", .width = 100, .align = TextAlign::end}};
  return ui::table("Files", columns, [=] { return entries().size(); }, cell)
      .sort(sort)
      .selection(selected_row, [=](std::size_t row) { explorer.selected.set(entries()[row]); })
      .on_activate([=](std::size_t row) { explorer.open(entries()[row]); })
      .placeholder(why_empty)
      .grow().basis(0);
}

View file_start(const std::string& path) {
  auto start = task("preview", [=] { return files::preview(path); });
  auto remark = [=]() -> std::string {
    if (!start.failed()) return start.value() && start.value()->truncated ? "The file goes on." : "";
    const bool binary = start.failure()->kind == Failure::Kind::invalid_utf8;
    return binary ? "It is not text, so there is no preview." : start.failure()->message();
  };
  return ui::scroll_area("Preview", {
      ui::text([=] { return start.value() ? start.value()->text : ""; })
          .font(Font::monospace).font_size(12).pre_wrap(),
      ui::text(remark).color(theme::muted),
  }).grow().basis(0);
}

View details(Explorer explorer, const std::optional<Entry>& entry) {
  if (!entry) return ui::text("Select a file to see it here.").margin(automatic).color(theme::muted);
  return ui::column({
      ui::row({
          ui::heading(name_of(entry->path), 2).font_size(16).ellipsis().grow(),
          ui::button("Open", [explorer, entry] { explorer.open(*entry); }),
      }).gap(12),
      entry->kind == Entry::Kind::file ? file_start(entry->path)
                                       : ui::text(kind_of(*entry)).color(theme::muted),
  }).grow().gap(12).padding(12, 16);
}

View browser(Explorer explorer) {
  effect([=] {
    explorer.folder();
    explorer.selected.set({});
    explorer.filter.set("");
  });
  auto roots = [=] { return Folders{folder_item(explorer.root())}; };
  const View tree = ui::tree("Folders", explorer.folder, roots, folders_in)
      .expanded(explorer.expanded).autofocus().grow().basis(0).margin(8);
  const View table = entry_table(explorer);
  const View preview =
      match(explorer.selected, [=](const auto& entry) { return details(explorer, entry); });

  return {
      Box("header", {
          ui::heading([=] { return explorer.folder(); }).font_size(16).ellipsis().grow().basis(0),
          ui::search_field("Filter", explorer.filter, ui::Label::hidden)
              .placeholder("Filter by name").width(220),
          ui::button("Choose a folder", [=] { explorer.choose(); }),
      }).display(Display::flex).align(Align::center).gap(12).padding(10, 16)
          .border(1, theme::divider).border_width(0, 0, 1, 0).background(theme::backdrop),
      problem_with(explorer.errand),
      ui::split_pane("Folder pane", signal(0.22), tree,
          ui::split_pane("File pane", signal(0.56), table, preview,
                         {.min_first = 200, .min_second = 160}).grow(),
          {.min_first = 120, .min_second = 380}).grow().basis(0),
  };
}

View welcome(Explorer explorer) {
  return ui::column({
      ui::icon(ui::icons::folder).font_size(40).color(theme::accent),
      ui::heading("Explore a folder").font_size(22),
      ui::text("See what is in it, sort it by size, and read its files.").color(theme::muted),
      ui::button("Choose a folder", [=] { explorer.choose(); }).primary().autofocus().margin(8),
      problem_with(explorer.errand),
  }).align(Align::center).gap(10).margin(automatic).padding(16);
}

View folder_explorer() {
  const Explorer explorer;
  return ui::page(when([=] { return explorer.root().empty(); }, [=] { return welcome(explorer); },
                       [=] { return browser(explorer); }))
      .align(Align::stretch).height(percent(100)).padding(0).font_size(14).background(theme::surface)
      .on_key("ctrl+o", [=] { explorer.choose(); }, {.anywhere = true});
}
// clang-format on

int main(int argc, char** argv) { return run(folder_explorer, argc, argv); }
