// Nothing half-done is ever shown: each allocation of a turn is failed, one at a time.

#include <new>

#include <weft/base/meter.hpp>

#include "rig.hpp"

namespace weft::test {
namespace {

struct Article {
  int key;
  std::string title;
};

/// Too long for a string to hold in place.
Article article(int key, const char* title = "a title that needs the heap") { return {key, title}; }

struct State {
  Signal<bool> on = signal(false);
  Signal<std::string> word = signal("a word that needs the heap");
  Signal<std::vector<Article>> source =
      signal(std::vector{article(1), article(2), article(3), article(4)});
  Rows<Article> list = rows(source.peek());
  ElementRef ref = element_ref();
};

View article_view(Row<Article> row) {
  return html::li({[=] { return row.index(); }, row[&Article::title]})
      .title(row[&Article::key])
      .on_click([] {});
}

View everything(State state) {
  const auto inner = [=] {
    return View{each(state.list, article_view),
                portal([=] { return html::p({state.word, portal([] { return "top"; })}); })};
  };
  return {
      when(state.on, inner, [=] { return portal([=] { return html::b(state.word); }); }),
      html::ul(each(state.source, &Article::key, article_view)),
      html::ol(each(state.list, article_view)),
      match(state.word, [](const std::string& word) { return html::i(word); }),
      html::input().bind(state.word).class_name("a").class_name(state.word).class_if("b", state.on),
      html::input().bind(state.on).style([=] { return Style().width(state.on() ? 1 : 2); })};
}

/// Runs `turn`, and says whether it came to the allocation that was to fail.
bool fails(FunctionRef<void()> turn) {
  bool thrown = false;
  try {
    turn();
  } catch (const std::bad_alloc&) {
    thrown = true;
  }
  EXPECT_EQ(thrown, meter.allocations >= meter.fail_at) << "the failure was swallowed";
  meter.fail_at = 0;
  return thrown;
}

class Failure : public ViewTest {
 protected:
  using App = View (*)(State);
  using Edit = void (*)(State);

  /// Fails each allocation that follows a handler's `edit`, or with no edit, those of the mount.
  static void sweep(App app, Edit edit = nullptr) {
    bool failed = false;
    const std::string clean = attempt(app, edit, 1'000'000, failed);
    std::uint64_t n = 0;
    do {
      SCOPED_TRACE(++n);
      const Metrics work = work_of([&] {
        const auto metering = metered(Metering::off);
        EXPECT_EQ(Scope().run([&] { return attempt(app, edit, n, failed); }), clean);
      });
      EXPECT_EQ(work[Metric::retained_bytes_delta], 0);
    } while (failed && !HasFailure());
    EXPECT_GT(n, 10);
  }

 private:
  /// Returns the page as it is after the turn, and a retry if that failed.
  static std::string attempt(App app, Edit edit, std::uint64_t nth, bool& failed) {
    const State state;
    int handled = 0;
    const auto arm = [&] { meter.fail_at = meter.allocations + nth; };
    const auto handler = [&] {
      ++handled;
      edit(state);
      arm();
    };
    const auto root = [&] { return View{html::button().id("go").on_click(handler), app(state)}; };

    Page page;
    if (edit) page.mount(root);
    const std::string before = page.snapshot();
    const int commits = page.commits;
    if (!edit) arm();
    failed = fails([&] { edit ? page.click("go") : page.mount(root); });
    if (failed) {
      EXPECT_EQ(page.snapshot(), before);
      EXPECT_EQ(page.commits, commits);
      flush();
    }
    EXPECT_EQ(handled, edit ? 1 : 0);
    EXPECT_NE(page.snapshot(), before);

    // The graph is sound, as well as the page.
    const std::string after = page.snapshot();
    state.on.set(!state.on());
    state.word.set("next");
    state.list.insert(0, article(9));
    state.source.set({article(4), article(9), article(1)});
    return after + page.snapshot();
  }
};

TEST_F(Failure, OfAMount) { sweep(everything); }

TEST_F(Failure, OfNestedRegionsAndPortals) {
  sweep(everything, [](State state) { state.on.set(true); });
}

TEST_F(Failure, OfTextClassesAndStyle) {
  sweep(everything, [](State state) {
    state.word.set("another word that needs the heap");
    state.on.set(true);
  });
}

TEST_F(Failure, OfRowEdits) {
  sweep(everything, [](State state) {
    state.list.remove(1);
    state.list.insert_range(1, {article(5), article(6)});
    state.list.move(0, 3);
    state.list.set(0, article(5, "a new and rather longer title for the heap"));
  });
}

TEST_F(Failure, OfReplacingEveryRow) {
  sweep(everything, [](State state) {
    state.list.assign({article(5), article(6)});
    state.source.set({article(7), article(8)});
  });
}

TEST_F(Failure, OfAKeyedDiff) {
  sweep(everything, [](State state) {
    state.source.set({article(4), article(5),
                      article(1, "a new and rather longer title for the heap"), article(6),
                      article(2)});
  });
}

TEST_F(Failure, OfShowingAFieldAndFocusingIt) {
  const auto app = [](State state) {
    return when(state.on, [=] { return View{html::input().ref(state.ref), html::p(state.word)}; });
  };
  sweep(app, [](State state) {
    state.on.set(true);
    state.ref.focus();
  });
}

}  // namespace
}  // namespace weft::test
