// An app with something for every step, whose specs must pass on every host. Each page is a route.

#include <cstdint>
#include <string>
#include <tuple>
#include <vector>

#include <weft/weft.hpp>

using namespace weft;

namespace {

using Line = Signal<std::string>;

void append(Line log, const std::string& entry) { log.set(concat(log(), entry, ';')); }

/// A button that starts a task, and how that stands under the same name.
template <class F>
View job(const char* name, F work) {
  const auto running = task<std::string>(name);
  const auto outcome = [=]() -> std::string {
    if (running.loading()) return "loading";
    if (running.failed()) return running.failure()->message();
    return running.done() ? running.value().value_or("") : "idle";
  };
  return ui::row({ui::button(name, [=] { running.start(work); }), ui::text(outcome).test_id(name)});
}

Result<std::string> add_up(Worker<std::string>& worker, int last) {
  worker.report_partial("started");
  return concat(last * (last + 1) / 2);
}

View requests() {
  auto shown = signal(true);
  return ui::column({
      job("post",
          []() -> Async<std::string> {
            const http::Response response =
                co_await http::send({.method = "post", .url = "/a", .body = "é"});
            co_return concat(response.status, ' ', response.body);
          }),
      job("paste", [] { return clipboard::read(); }),
      job("script", [] { return js::call<std::string>("greet", 1, "a"); }),
      job("add", [] { return in_background(add_up, 100); }),
      ui::checkbox("shown", shown),
      when(shown,
           [] {
             on_cleanup("panel", [] {});
             return job("inner", [] { return clipboard::read(); });
           }),
  });
}

View file_jobs() {
  using Text = Async<std::string>;
  return ui::column({
      job("open",
          []() -> Text { co_return co_await files::read_text(co_await files::choose_file()); }),
      job("part", [] { return files::read_range("/a", 2, 3); }),
      job("save",
          []() -> Text {
            co_await files::write("/a", "é");
            co_await files::open("/a");
            co_return "saved";
          }),
      job("list", []() -> Text { co_return to_json(co_await files::list("/d")); }),
      job("peek", []() -> Text { co_return to_json(co_await files::preview("/a")); }),
      job("log", []() -> Text { co_return to_json(co_await files::read_log("/a")); }),
  });
}

View timers() {
  auto log = signal("");
  auto running = signal(true);
  auto draft = signal("");
  const std::int64_t start = now();
  const auto note = [=](const char* name) {
    return [=] { append(log, concat(name, now() - start)); };
  };
  after(250, [=] { after(0, note("after@")); });
  return ui::column({
      ui::checkbox("running", running),
      when(running,
           [=] {
             every(100, note("every@"));
             return View();
           }),
      ui::text_field("draft", draft),
      ui::text(debounced([=] { return log(), draft(); }, 50)).test_id("settled"),
      ui::text(log).test_id("log"),
  });
}

View state() {
  auto note = signal("");
  persist("note", note, session_storage);
  page_title([=] { return "Note: " + note(); });
  auto open = signal(false);
  const auto editor = [=] {
    auto copy = signal("");
    persist("note", copy, session_storage);
    page_title("Editing");
    return ui::row({ui::text_field("copy", copy), ui::button("finish", [=] {
                      copy.set("last");
                      open.set(false);
                    })});
  };
  return ui::column({ui::text_field("note", note), ui::checkbox("open", open), when(open, editor),
                     ui::button("forget", [] { std::ignore = session_storage.remove("note"); }),
                     ui::text([] { return concat(visible(), ' ', online()); }).test_id("flags")});
}

View boxes() {
  guard_close(true, [] {});
  const auto tile = [](const char* id) { return ui::column().test_id(id).height(200).shrink(0); };
  return ui::column({
      ui::column({tile("top"), tile("bottom")})
          .test_id("list")
          .margin(0, 8)
          .height(100)
          .overflow(Overflow::scroll),
      job("copy",
          []() -> Async<std::string> {
            co_await clipboard::write("plums");
            co_return "copied";
          }),
      ui::text_field("fruit", signal("")),
      ui::button("quit", [] { close_window(); }),
  });
}

constexpr Route<int> post("/posts/{id}");

View post_page(int id) {
  auto reply = signal("");
  return ui::column({
      ui::heading(concat("Post ", id)),
      ui::text_field("reply", reply),
      ui::link_to("Next", post(id + 1)),
      ui::link_to("Replies", "?tab=replies"),
      ui::button("Back", [] { go_back(); }),
  });
}

View controls() {
  using namespace html;
  auto log = signal("");
  auto word = signal("");
  const auto hears = [=](Element element, std::initializer_list<EventType<Event>> types) {
    for (const auto type : types) element.on(type, [=] { append(log, type.name); });
    return element;
  };
  using E = EventType<Event>;
  return div({
      hears(button("pad"), {E("pointerenter"), E("pointerleave"), E("pointerdown"), E("pointerup"),
                            E("click"), E("dblclick"), E("contextmenu"), E("wheel"), E("ping")}),
      hears(button("goal"), {E("pointerup")}),
      form({hears(input().label("word").bind(word), {E("compositionstart"), E("compositionend")})
                .on_key("ctrl+s", [=] { append(log, "shortcut"); }),
            select({option("One").attr("value", "1"), option("Two").attr("value", "2")})
                .label("pick")})
          .on_submit([=] { append(log, "submit " + word()); }),
      a("away").attr("href", "/elsewhere"),
      button("warn").on_click([] { warn({"on-purpose: a warning"}); }),
      button("fail").on_click([] { fail("on-purpose: an error"); }),
      button("hang").on_click([] {
        for (volatile bool forever = true; forever;) {
        }
      }),
      p(log).test_id("log"),
  });
}

View ground() {
  return ui::router(ui::route(Route<>("/"), controls), ui::route(Route<>("/requests"), requests),
                    ui::route(Route<>("/files"), file_jobs), ui::route(Route<>("/timers"), timers),
                    ui::route(Route<>("/state"), state), ui::route(Route<>("/boxes"), boxes),
                    ui::route(post, post_page));
}

}  // namespace

int main(int argc, char** argv) { return run(ground, argc, argv); }
