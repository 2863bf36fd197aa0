// Follows a growing log, with a filter, counts of its levels and a chart of its pace.

#include <cstddef>
#include <string>
#include <vector>

#include <weft/weft.hpp>

#include "log.hpp"

using namespace weft;
namespace theme = ui::theme;

constexpr std::size_t seconds_charted = 60;

/// It has no `==`, so to choose the same log again starts afresh, as after a failure.
struct Choice {
  std::string path;
};

struct Monitor {
  Signal<Choice> chosen = signal(Choice());
  Task<> choosing = task("choose");

  void choose() const {
    choosing.start([chosen = chosen]() -> Async<> {
      const std::string path = co_await files::choose_file();
      chosen.set({path});
    });
  }
};

View problem_with(Task<> work) {
  auto failed = [=] { return work.failed(); };
  return when(failed, [=] {
    return ui::text([=] { return work.failure()->message(); }).role("alert").color(theme::danger);
  });
}

/// What the file holds already is no measure of its pace, so that waits for `caught_up`.
View pace_chart(Readable<LogTail> log, Readable<bool> caught_up) {
  const std::vector<double> quiet(seconds_charted);
  auto pace = signal<std::vector<ui::Series>>(
      {{"Info", quiet}, {"Warnings", quiet, theme::warning}, {"Errors", quiet, theme::danger}});
  effect([=] {
    if (!caught_up()) return;
    every(1000, [=, before = log.peek().counts()]() mutable {
      pace.update([&](std::vector<ui::Series>& all) {
        for (std::size_t level = 0; level < all.size(); ++level) {
          all[level].values.erase(all[level].values.begin());
          all[level].values.push_back(static_cast<double>(log().counts()[level] - before[level]));
        }
      });
      before = log().counts();
    });
  });
  return ui::line_chart("Lines a second", pace)
      .labels([](std::size_t point) { return concat(seconds_charted - point, " s ago"); })
      .range(0, 10)
      .height(170);
}

// clang-format off
View tally(Readable<LogTail> log, Level level, const char* name, Color color) {
  auto count = [=] { return locale().number(static_cast<double>(log().count(level))); };
  return ui::row({
      ui::text(name).color(theme::muted),
      ui::text(count).test_id(name).font_size(22).font_weight(650).color(color),
  }).justify(Justify::space_between).gap(12);
}

View line_view(const Line& line) {
  const Box text = ui::text(line.text).grow().min_height(20).padding(2, 16)
                       .font(Font::monospace).font_size(12).pre_wrap();
  if (line.level == Level::warning) text.color(theme::warning);
  if (line.level == Level::error) text.color(theme::danger);
  if (line.level == Level::remark) text.background(theme::accent_wash).color(theme::accent);
  return text;
}

View lines(Signal<LogTail> log) {
  auto filter = store<Filter>();
  auto following = signal(true);
  effect([=] { log.update([wanted = filter()](LogTail& tail) { tail.filter(wanted); }); });
  auto line = [=](std::size_t number) { return line_view(log.peek()[number]); };

  return ui::card({
      ui::row({
          ui::search_field("Filter", filter[&Filter::text], ui::Label::hidden)
              .placeholder("Filter lines").autofocus().grow().basis(160),
          ui::segmented("Show", filter[&Filter::least],
                        {{Level::info, "All"}, {Level::warning, "Problems"}, {Level::error, "Errors"}},
                        ui::Label::hidden),
          ui::toggle("Follow", following),
      }).wrap().gap(16).padding(0, 16),
      when([=] { return log().first() == log().end(); }, [] {
        return ui::text("No lines to show yet.").padding(24).text_align(TextAlign::center)
            .color(theme::muted);
      }),
      ui::virtual_list("Lines", [=] { return log().end(); }, ui::estimated(22), line)
          .first([=] { return log().first(); }).follow_tail(following).grow().basis(0),
  }).grow().min_height(200).padding(14, 0);
}

View dashboard(Monitor monitor, const std::string& path) {
  auto log = signal(LogTail());
  auto caught_up = signal(false);
  auto reading = task("follow");
  reading.start(files::follow_log(path, [=](const files::LogChunk& chunk) {
    log.update([&](LogTail& tail) { tail.take(chunk); });
    if (chunk.state != files::LogChunk::State::more) caught_up.set(true);
  }));

  return {
      ui::row({
          ui::heading(path).font_size(18).ellipsis().grow().basis(0),
          ui::button("Open a log", [=] { monitor.choose(); }),
      }).gap(12),
      problem_with(monitor.choosing),
      problem_with(reading),
      ui::row({
          ui::card({
              tally(log, Level::info, "Info", theme::text),
              tally(log, Level::warning, "Warnings", theme::warning),
              tally(log, Level::error, "Errors", theme::danger),
          }).justify(Justify::space_around).width(220).shrink(0),
          ui::card("Lines a second", pace_chart(log, caught_up)).grow().basis(0),
      }).align(Align::stretch).gap(14),
      lines(log),
  };
}

View welcome(Monitor monitor) {
  return ui::column({
      ui::icon({"M2 12h4l3-8 6 16 3-8h4"}).font_size(40).color(theme::accent),
      ui::heading("Follow a log").font_size(22),
      ui::text("See its lines as they are written, even when it is rotated.").color(theme::muted),
      ui::button("Open a log", [=] { monitor.choose(); }).primary().autofocus().margin(8),
      problem_with(monitor.choosing),
  }).align(Align::center).gap(10).margin(automatic);
}

View activity_monitor() {
  const Monitor monitor;
  files::on_drop([=](const std::vector<std::string>& paths) { monitor.chosen.set({paths[0]}); });
  return ui::page(match(monitor.chosen, [=](const Choice& log) {
    return log.path.empty() ? welcome(monitor) : dashboard(monitor, log.path);
  })).align(Align::stretch).gap(14).padding(16, 20).font_size(14)
      .on_key("ctrl+o", [=] { monitor.choose(); }, {.anywhere = true});
}
// clang-format on

int main(int argc, char** argv) { return run(activity_monitor, argc, argv); }
