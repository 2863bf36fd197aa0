// Searches a server as you type. server.mjs is that server.

#include <string>
#include <vector>

#include <weft/weft.hpp>

using namespace weft;
namespace theme = ui::theme;

struct Constellation {
  std::string code, name, figure;
};

using Results = std::vector<Constellation>;

constexpr auto line = constant_style([] {
  return Style()
      .gap(14)
      .padding(10, 16)
      .min_height(56)
      .border(1, theme::divider)
      .border_width(1, 0, 0, 0);
});

/// The query lives in the address, so a search can be reloaded, bookmarked and shared.
void look_up(const std::string& text) {
  navigate(text.empty() ? "/" : concat("/?q=", url_encode(text)), History::replace);
}

ui::TextField query_field(Memo<std::string> query, Task<Results> search) {
  auto draft = signal("");
  effect([=] { draft.set(query()); });
  // Each keystroke ends the last run of this effect, and its timer with it.
  effect([=] {
    if (draft() != query()) after(250, [=] { look_up(draft()); });
  });

  return ui::text_field("Query", draft, ui::Label::hidden)
      .placeholder("A name, or a figure: bear, fish, crown")
      .attr("autocomplete", "off")
      .on_enter([=] {
        look_up(draft());
        if (search.failed()) search.reload();
      })
      .autofocus();
}

std::string summary(const std::string& query, Task<Results> search) {
  if (!online()) return "You are offline. Searching resumes when you are back.";
  if (query.empty()) return "Type to search all 88.";
  if (search.loading()) return "Searching…";
  if (!search.value()) return "";
  const std::size_t count = search.value()->size();
  if (count == 0) return concat("Nothing matches “", query, "”.");
  return concat(count, count == 1 ? " constellation" : " constellations");
}

View result_row(Row<Constellation> found) {
  // clang-format off
  return ui::row({
      ui::text(found[&Constellation::code]).width(52).shrink(0).padding(4, 0).radius(theme::radius)
          .background(theme::accent_wash).color(theme::accent)
          .font(Font::monospace).font_size(14).text_align(TextAlign::center),
      ui::text(found[&Constellation::name]).test_id("name").font_weight(600).grow(),
      ui::text(found[&Constellation::figure]).color(theme::muted).text_align(TextAlign::end),
  }).role("listitem").style(line);
  // clang-format on
}

/// The last results stay, faded, until the next ones come.
View result_list(Task<Results> search) {
  auto results = [=] { return search.value().value_or(Results()); };
  return ui::column(each(results, &Constellation::code, result_row))
      .role("list")
      .label("Results")
      .aria("aria-busy", [=] { return search.loading(); })
      .style([=] { return Style().opacity(search.done() ? 1 : 0.5); });
}

View failure_notice(Task<Results> search, ElementRef field) {
  auto retry = [=] {
    search.reload();
    field.focus();
  };

  // clang-format off
  return ui::row({
      ui::column({
          ui::text("The search failed.").color(theme::danger).font_weight(600),
          ui::text([=] { return search.failure()->detail; })
              .test_id("reason").color(theme::muted).font_size(14).break_words(),
      }).role("alert").grow(),
      ui::button("Try again", retry).shrink(0),
  }).gap(14).padding(0, 16, 16, 16);
  // clang-format on
}

View live_search() {
  auto query = memo([] { return location().parameter("q").value_or(""); });
  auto field = element_ref();
  page_title([=] { return concat(query(), query().empty() ? "" : " – ", "Constellations"); });

  // It starts again when the query or the connection changes, and that cancels its last request.
  auto search = task("search", [=]() -> Async<Results> {
    if (query().empty()) co_return Results();
    if (!online()) co_return Failure{Failure::Kind::canceled};
    co_return co_await http::get_json<Results>(concat("api/search?q=", url_encode(query())));
  });

  // clang-format off
  return ui::page(ui::column({
      ui::heading("Constellations"),
      ui::column({
          query_field(query, search).ref(field).padding(16),
          ui::text([=] { return summary(query(), search); }).role("status").test_id("summary")
              .hidden([=] { return search.failed(); })
              .color(theme::muted).font_size(14).padding(0, 16, 14, 16).break_words(),
          when([=] { return search.failed(); }, [=] { return failure_notice(search, field); }),
          result_list(search),
      }).role("search").style(theme::card),
  }).gap(20).width(percent(100)).max_width(560));
  // clang-format on
}

int main(int argc, char** argv) { return run(live_search, argc, argv); }
