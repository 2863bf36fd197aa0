#include <gtest/gtest.h>

#include <new>

#include <weft/base/meter.hpp>

#include "rig.hpp"

namespace weft::document {
namespace {

using protocol::container;

TEST(Patches, ShowNothingUntilTheCommit) {
  Rig rig("<p id=p>old</p>");
  rig.write(Op::set_text, {1, 1}, "new").set_attribute({1, 0}, "id", "q");
  rig.build(2, "<hr/>").append(container, 2);
  rig.document.stage(rig.patches());
  EXPECT_EQ(rig.markup(), "<p id='p'>old</>");
  EXPECT_EQ(rig.document.element_by_id("q"), nullptr);

  rig.write(Op::set_text, {1, 1}, "newer").flush();
  EXPECT_EQ(rig.markup(), "<p id='q'>newer</><hr></>");
  EXPECT_EQ(rig.document.element_by_id("p"), nullptr);
  EXPECT_EQ(rig["q"].tag, "p");
}

TEST(Patches, WriteToOneCloneAndNotItsTemplate) {
  Rig rig;
  rig.define(1, "<b class='x y'>|</b>");
  for (const BlockId id : {2, 3}) rig.command(Op::clone, {id}, 1).append(container, id);
  rig.write(Op::add_classes, {2}, " z\tx").write(Op::remove_classes, {2}, "y\nw");
  rig.write(Op::set_text, {3, 1}, "three").command(Op::release, {1}).flush();
  EXPECT_EQ(rig.markup(), "<b class='x z'></><b class='x y'>three</>");
}

TEST(Patches, PutPortalsAfterTheContainer) {
  Rig rig;
  rig.build(1, "over").append(protocol::portal_layer, 1).build(2, "under ").append(container, 2);
  rig.flush();
  EXPECT_EQ(text_content(rig.document.root()), "under over");
}

TEST(Patches, ThatMakeNoSenseAreRefused) {
  Rig rig("<p/>");
  const auto flush = [&] { rig.flush(); };
  rig.append(container, 7);
  EXPECT_EQ(failure_of(flush), "bad-patch: block 7 does not exist");
  rig.command(Op::clear, {1, 1});
  EXPECT_EQ(failure_of(flush), "bad-patch: block 1 keeps no such node");
  rig.build(1, "<p/>");
  EXPECT_EQ(failure_of(flush), "bad-patch: block 1 is made twice");
  EXPECT_EQ(rig.markup(), "<p></>");
}

/// One of every command, with text too long to fit inside a string.
struct BusyTurn : Rig {
  BusyTurn()
      : Rig("<form id=f><input id=t @focus/><input id=a type=radio name=g checked/><input id=b "
            "type=radio name=g/><select id=s/><textarea id=x>a|b</textarea><p id=p>|</p></form>") {
    build(2, "<i id=gone/>").append(ref("p"), 2).flush();
    const std::string text(100, 'x');
    define(3, "<option id=o class=c :flex>" + text + "</option>");
    command(Op::clone, {4}, 3).append(ref("s"), 4);
    build(5, "<label for=t @click>|</label>").command(Op::insert_before, ref("t"), 5);
    write(Op::set_text, {5, 1}, text).write(Op::set_text, {1, ref("p").node + 1}, text);
    set_attribute(ref("p"), "name", text).remove_attribute(ref("p"), "id");
    write(Op::add_classes, ref("t"), text).write(Op::remove_classes, {4}, "c");
    set_display(ref("f"), style::Keyword::grid).command(Op::clear, ref("p"));
    for (const char* id : {"t", "s", "x"}) write(Op::set_value, ref(id), text);
    command(Op::set_checked, ref("b"), 1).command(Op::scroll_into_view, ref("b"));
    scroll_to(ref("f"), 1, 2).build(6, "<p @keydown.anywhere/>");
    command(Op::focus, ref("x")).command(Op::focus, ref("t"));
    remove(2).command(Op::release, {3}).command(Op::release, {99});
  }
};

TEST(Allocation, NeverHappensInACommit) {
  BusyTurn rig;
  rig.document.stage(rig.patches());
  const std::uint64_t before = meter.allocations;
  {
    const auto mode = metered(Metering::host);
    rig.document.commit();
  }
  EXPECT_EQ(meter.allocations, before);
  EXPECT_EQ(value_of(rig["s"]), std::string(100, 'x'));
  EXPECT_FALSE(is_checked(rig["a"]));
  EXPECT_EQ(rig.focused_id(), "t");
  EXPECT_EQ(rig.document.last_scrolled_into_view(), &rig["b"]);
}

bool stages_despite_failure(Rig& rig, std::uint64_t failing) {
  const detail::Restore fault(meter.fail_at, meter.allocations + failing);
  const auto mode = metered(Metering::app);
  try {
    rig.document.stage(rig.patches());
  } catch (const std::bad_alloc&) {
    return false;
  }
  return true;
}

TEST(Allocation, CanFailAnywhereInStaging) {
  BusyTurn untroubled;
  const std::string before = untroubled.markup();
  untroubled.flush();

  std::uint64_t failing = 0;
  for (bool staged = false; !staged;) {
    BusyTurn rig;
    const Metrics earlier = metrics();
    staged = stages_despite_failure(rig, ++failing);
    ASSERT_EQ(rig.markup(), before);
    ASSERT_EQ((metrics() - earlier)[Metric::retained_bytes_delta], 0) << "it is not the app's";
    rig.flush();
    ASSERT_EQ(rig.markup(), untroubled.markup());
    ASSERT_EQ(rig.heard(), "focus:t");
  }
  EXPECT_GT(failing, 20U);
}

TEST(Scale, TenThousandLevelsNeedNoStack) {
  constexpr BlockId depth = 10'000;
  Rig rig("<button id=top @click/>");
  rig.define(2, "<span/>");
  for (BlockId id = 3; id < depth; ++id)
    rig.command(Op::clone, {id}, 2).append({id == 3 ? 1 : id - 1}, id);
  rig.build(depth, "<b id=leaf>deep</b>").append({depth - 1}, depth).flush();

  EXPECT_EQ(accessibility_tree(rig.document.root()), "button \"deep\"\n");
  rig.user.real_click(rig["leaf"]);
  EXPECT_EQ(rig.heard(), "click:top");
  rig.remove(1);
  for (BlockId id = 2; id <= depth; ++id) rig.command(Op::release, {id});
  rig.flush();
  EXPECT_EQ(rig.markup(), "");
}

TEST(Scale, AnEditAmongManyRowsCostsNoMoreThanAmongFew) {
  const auto allocations_for = [](BlockId rows) {
    Rig rig("<ul/>");
    rig.define(2, "<li>.</li>");
    for (BlockId id = 3; id < rows + 3; ++id) rig.command(Op::clone, {id}, 2).append({1}, id);
    rig.flush();
    rig.command(Op::insert_before, {3}, rows).write(Op::set_text, {rows, 1}, "!").remove(4);
    const std::uint64_t before = meter.allocations;
    stages_despite_failure(rig, 0);
    const std::uint64_t allocations = meter.allocations - before;
    rig.document.commit();
    EXPECT_EQ(text_content(rig.document.root()), "!" + std::string(rows - 2, '.'));
    return allocations;
  };
  EXPECT_EQ(allocations_for(100'000), allocations_for(10));
}

TEST(Updates, CountOnlyLaterWritesThatChangeSomething) {
  Rig rig("<div id=box><p id=p>|</p><input id=t/><input id=c type=checkbox/></div>");
  rig.build(2, "|").write(Op::set_text, {2}, "first").append(rig.ref("p"), 2);
  rig.build(3, "<input id=new/>").write(Op::set_value, {3}, "first").set_attribute({3}, "disabled");
  rig.append({1}, 3).flush();
  EXPECT_EQ(rig["box"].updates + rig["p"].updates + rig["new"].updates, 0U);

  for (int twice = 0; twice < 2; ++twice) {
    rig.write(Op::set_text, {2}, "second").write(Op::set_value, rig.ref("t"), "v");
    rig.set_attribute(rig.ref("t"), "disabled").set_attribute(rig.ref("t"), "title", "other");
    rig.command(Op::set_checked, rig.ref("c"), 1).flush();
  }
  EXPECT_EQ(rig["box"].updates, 1U);
  EXPECT_EQ(rig["p"].updates, 1U);
  EXPECT_EQ(rig["t"].updates, 2U);
  EXPECT_EQ(rig["c"].updates, 1U);
}

TEST(PortableOnly, NamesWhatTheDesktopCannotShow) {
  Rig rig(Options{.portable_only = true});
  rig.build(1,
            "<a href=# aria-current=page :flex><svg:svg viewBox='0 0 1 1'><svg:path d=M0 "
            "stroke-width=2/></svg></a>");
  rig.append(container, 1).flush();

  const auto refuses = [&](const std::string& what) {
    EXPECT_EQ(failure_of([&] { rig.flush(); }),
              "not-portable: the desktop cannot show " + what +
                  ". Use weft::ui, or say HOSTS web in weft_add_app");
  };
  rig.define(2, "<div><table/></div>");
  refuses("<table>");
  rig.build(2, "<svg:circle/>");
  refuses("SVG's <circle>");
  rig.build(2, "<p style=x/>");
  refuses("the attribute \"style\"");
  rig.set_attribute({1}, "class", "big");
  refuses("the attribute \"class\"");
  rig.build(2, "<button type=submit/><input type=email/><input type=range/>");
  refuses("an <input> of the type \"range\"");
  rig.build(2, "<input/>").set_attribute({2}, "type", "date");
  refuses("an <input> of the type \"date\"");
  rig.build(2, "<p class=big/>");
  refuses("the class \"big\"");
  rig.write(Op::add_classes, {1}, "big");
  refuses("the class \"big\"");
}

}  // namespace
}  // namespace weft::document
