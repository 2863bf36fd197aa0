// An app that prints what happens to it, one line each. Function keys tell it what to do.

#include <cstdio>
#include <stdexcept>

#include <weft/desktop/run.hpp>
#include <weft/services.hpp>
#include <weft/ui.hpp>

using namespace weft;

namespace {

void say(const auto&... pieces) {
  const std::string line = concat(pieces..., "\n");
  std::fwrite(line.data(), 1, line.size(), stdout);
}

std::string held(const ModifiedEvent& event) {
  return concat(event.ctrl ? "ctrl+" : "", event.alt ? "alt+" : "", event.shift ? "shift+" : "",
                event.meta ? "meta+" : "");
}

constexpr Color red_or_yellow = light_dark(rgb(0xff0000), rgb(0xffff00));

Box patch(int left, int top, Color color) {
  return ui::column()
      .position(Position::absolute)
      .left(left)
      .top(top)
      .width(100)
      .height(100)
      .background(color);
}

View pad() {
  return patch(0, 0, red_or_yellow)
      .cursor(Cursor::crosshair)
      .on(events::pointer_down,
          [](const PointerEvent& at) {
            say("down ", held(at), at.button, " at ", at.x, ",", at.y);
          })
      .on(events::pointer_up, [](const PointerEvent& at) { say("up ", at.button); })
      .on(events::pointer_leave, [] { say("leave"); })
      .on(events::wheel, [](const WheelEvent& by) { say("wheel ", by.delta_x, ",", by.delta_y); })
      .on_double_click([] { say("double click"); });
}

View field() {
  const auto text = signal("");
  return ui::text_field("Text", text, ui::Label::hidden)
      .on_input(
          [](const InputEvent& now) { say(now.composing ? "composing " : "text ", now.value); })
      .position(Position::absolute)
      .left(0)
      .top(100)
      .width(200);
}

View link(const char* url, int top) {
  return ui::link("A link to follow", url).position(Position::absolute).left(0).top(top);
}

Async<> say_result(const char* what, Async<std::string> work) {
  const Result<std::string> result = co_await attempt(std::move(work));
  say(what, " ", result ? *result : result.error().message());
}

Async<> copy() {
  co_await clipboard::write("copié ✓");
  say("copied");
}

View probe() {
  const auto title = signal("Probe");
  const auto second = signal(false);
  const auto guarded = signal(false);
  const auto lit = signal(false);
  const auto goal = signal(0.0);
  const auto job = task("job");

  page_title(title);
  guard_close(guarded, [] { say("asked to close"); });
  files::on_drop([](const std::vector<std::string>& paths) {
    for (const std::string& path : paths) say("dropped ", path);
  });
  effect([] { say("visible ", visible()); });
  effect([] {
    say("prefers ", prefers_dark(), " ", prefers_high_contrast(), " ", prefers_reduced_motion());
  });
  effect([glide = ui::tween(goal, {.duration = 500})] { say("glide ", glide()); });
  effect([] { say("location ", location().address()); });

  const auto obey = [=](std::string_view key) {
    if (key == "F1") title.set("Renamed <é>");
    if (key == "F2") second.set(!second());
    if (key == "F3") lit.set(!lit());
    if (key == "F4") job.start(copy());
    if (key == "Pause") job.start(clipboard::write(std::string("a\0b", 3)));
    if (key == "ScrollLock") goal.set(goal() + 100);
    if (key == "F5") job.start(say_result("clipboard", clipboard::read()));
    if (key == "F6") job.start(say_result("chose", files::choose_file({".txt"})));
    if (key == "F7") job.start(say_result("chose", files::choose_save_path("plan é.txt")));
    if (key == "F8") job.start(say_result("chose", files::choose_folder()));
    if (key == "F9") guarded.set(true);
    if (key == "F10") after(1, [] { throw std::runtime_error("from a timer"); });
    if (key == "F10") throw std::runtime_error("from a handler");
    if (key == "F11") {
      job.start(files::write(concat(std::getenv("HOME"), "/saved"), std::string(8 << 20, 'x')));
      close_window();
    }
  };
  const auto on_press = [=](const KeyEvent& key) {
    say(key.repeat ? "repeat " : "press ", held(key), key.key, " ", key.code);
    obey(key.key);
  };
  const auto second_window = [=] {
    return ui::window("Second", [] { return patch(0, 0, rgb(0x00ffff)); })
        .size(220, 140)
        .on_close([=] { second.set(false); });
  };

  return ui::column(
             {
                 pad(),
                 field(),
                 link("#/active", 160),
                 link("https://example.test/a?b", 200),
                 patch(100, 0, rgb(0)).style([=] {
                   return Style().background(rgb(lit() ? 0xff00 : 0));
                 }),
                 patch(0, 0, rgb(0x0000ff)).left(automatic).top(automatic).right(0).bottom(0),
                 when(second, second_window),
             })
      .position(Position::fixed)
      .left(0)
      .top(0)
      .right(0)
      .bottom(0)
      .background(rgb(0xffffff))
      .on_resize([](const ResizeEvent& to) { say("size ", to.width, "x", to.height); })
      .on_key_down(on_press, {.anywhere = true})
      .on(events::key_up, [](const KeyEvent& key) { say("release ", held(key), key.key); },
          {.anywhere = true});
}

}  // namespace

int main() {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return desktop::run(probe,
                      {.name = "probe", .title = "Untitled", .size = {400, 300}, .trace = stdout});
}
