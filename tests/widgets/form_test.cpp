#include <weft/document/accessibility.hpp>
#include <weft/ui.hpp>

#include "view/rig.hpp"

namespace weft::test {
namespace {

enum class Seat : std::uint8_t { aisle, window };

struct Booking {
  std::string name;
  int guests = 2;
  std::optional<double> tip;
  std::uint8_t floor = 0;
  std::optional<Seat> seat;
  bool agreed = false;

  bool operator==(const Booking&) const = default;
};

class Forms : public ViewTest {
 protected:
  void show(const std::function<View()>& fields) {
    page.mount([=, this] {
      return form.view({fields(), ui::submit_button("Book").id("book")}).on_submit([this] {
        ++submits;
      });
    });
  }

  const Node& control(std::string_view name) const {
    for (const Node& node : document::Descendants(page.document.root())) {
      if (node.is_text() || role_of(node).empty()) continue;
      const bool is_control = node.has("aria-describedby") || role_of(node) == "radio";
      if (is_control && accessible_name(node) == name) return node;
    }
    throw std::runtime_error(
        concat("no \"", name, "\" in\n", accessibility_tree(page.document.container())));
  }

  /// What a screen reader is told about a control, with "! " before it if that is invalid.
  std::string note(std::string_view name) const {
    const Node& node = control(name);
    return concat(node.has("aria-invalid") ? "! " : "",
                  text_content(page[*node.attribute("aria-describedby")]));
  }

  std::string text(std::string_view name) const { return std::string(value_of(control(name))); }
  std::string focused() const { return accessible_name(*page.document.focused()); }
  void fill(std::string_view name, std::string_view text) { page.user.fill(control(name), text); }
  void leave(std::string_view name) { page.user.blur(control(name)); }
  void submit() { page.click("book"); }

  void enter(std::string_view name, std::string_view text) {
    fill(name, text);
    leave(name);
  }

  Signal<Booking> booking = store<Booking>();
  ui::Form<Booking> form = ui::form_of(booking);
  int submits = 0;
  Page page{{.portable_only = true}};
};

// Conversions

TEST_F(Forms, EditTheStoreAndFollowIt) {
  show([&] {
    return View{form.field("Name", &Booking::name), form.field("Guests", &Booking::guests),
                form.field("Tip", booking[&Booking::tip])};
  });
  EXPECT_EQ(text("Guests"), "2");
  EXPECT_EQ(text("Tip"), "");
  fill("Name", " Ada ");
  fill("Guests", " 12\u00A0");
  fill("Tip", "1.5e1");
  EXPECT_EQ(booking.peek(), (Booking{.name = " Ada ", .guests = 12, .tip = 15}));
  fill("Tip", "  ");
  EXPECT_EQ(booking.peek().tip, std::nullopt);

  booking.set({.name = "Bo", .guests = 3, .tip = 0.25});
  EXPECT_EQ(concat(text("Name"), '|', text("Guests"), '|', text("Tip")), "Bo|3|0.25");
}

TEST_F(Forms, KeepWhatIsTypedUntilTheUserLeaves) {
  show([&] { return form.field("Tip", &Booking::tip); });
  page.user.focus(control("Tip"));
  std::string so_far;
  for (const char key : std::string_view("-01.50")) {
    page.user.type({&key, 1});
    EXPECT_EQ(text("Tip"), so_far += key);
  }
  leave("Tip");
  EXPECT_EQ(text("Tip"), "-1.5");
}

TEST_F(Forms, KeepTextThatIsNoValueAndLeaveTheValue) {
  show([&] { return form.field("Guests", &Booking::guests); });
  enter("Guests", "two");
  submit();
  EXPECT_EQ(text("Guests"), "two");
  EXPECT_EQ(note("Guests"), "! Enter a whole number");
  EXPECT_EQ(booking.peek().guests, 2);
  EXPECT_EQ(submits, 0);
}

TEST_F(Forms, SayWhatATextShouldBe) {
  auto age = signal(0);
  show([&] {
    return View{form.field("Floor", &Booking::floor), form.field("Tip", &Booking::tip),
                form.field("Age", age).unreadable("Un nombre, s'il vous plaît")};
  });
  for (const char* outside : {"256", "-1", "99999999999999999999999"}) {
    enter("Floor", outside);
    EXPECT_EQ(note("Floor"), "! Enter a number from 0 to 255");
  }
  for (const char* not_whole : {"1.5", "", "-"}) {
    enter("Floor", not_whole);
    EXPECT_EQ(note("Floor"), "! Enter a whole number");
  }
  enter("Tip", "1,5");
  EXPECT_EQ(note("Tip"), "! Enter a number");
  enter("Age", "x");
  EXPECT_EQ(note("Age"), "! Un nombre, s'il vous plaît");
}

TEST_F(Forms, LetAWriteOfTheAppsReplaceWhatWasTyped) {
  show([&] { return form.field("Guests", &Booking::guests); });
  enter("Guests", "two");
  booking[&Booking::name].set("Another member changes nothing");
  EXPECT_EQ(text("Guests"), "two");
  booking[&Booking::guests].set(5);
  EXPECT_EQ(text("Guests"), "5");
  EXPECT_EQ(note("Guests"), "");
  booking[&Booking::guests].set(2);
  EXPECT_EQ(text("Guests"), "2");
}

struct Percent {
  static std::string show(double share) { return concat(share * 100, '%'); }
  static ui::Reading<double> read(std::string_view text) {
    if (text.ends_with('%')) text.remove_suffix(1);
    if (const auto number = parse_number<double>(text)) return *number / 100;
    return std::unexpected("Enter a percentage");
  }
};

TEST_F(Forms, TakeAConversionForAValueOrAnOptionalOne) {
  auto share = signal(0.5);
  show([&] {
    return View{form.field("Share", share, Percent()), form.field("Tip", &Booking::tip, Percent()),
                form.field("Name", &Booking::name, ui::Trimmed(), ui::Label::hidden)};
  });
  EXPECT_EQ(text("Share"), "50%");
  enter("Share", "half");
  EXPECT_EQ(note("Share"), "! Enter a percentage");
  enter("Tip", "25");
  EXPECT_EQ(text("Tip"), "25%");
  EXPECT_EQ(booking.peek().tip, 0.25);
  enter("Tip", "");
  EXPECT_EQ(booking.peek().tip, std::nullopt);

  page.user.focus(control("Name"));
  page.user.type(" Ada King ");
  EXPECT_EQ(booking.peek().name, "Ada King");
  EXPECT_EQ(text("Name"), " Ada King ");
}

// Messages

TEST_F(Forms, ShowAMessageOnceTheUserHasLeftAndDropItAsSoonAsTheyMendIt) {
  show([&] {
    return form.field("Guests", &Booking::guests, ui::Label::hidden)
        .hint("Up to 8")
        .check([](int guests) { return guests <= 8; }, "That is too many");
  });
  fill("Guests", "9");
  EXPECT_EQ(note("Guests"), "Up to 8");
  leave("Guests");
  EXPECT_EQ(note("Guests"), "! That is too many");
  EXPECT_EQ(*control("Guests").attribute("aria-invalid"), "true");
  fill("Guests", "8");
  EXPECT_EQ(note("Guests"), "Up to 8");
}

TEST_F(Forms, ShowRequiredThenTheConversionThenTheFirstRuleThatFails) {
  auto limit = signal(8);
  show([&] {
    return form.field("Guests", &Booking::guests)
        .check([](int guests) { return guests % 2 == 0; }, "Pairs only")
        .check([=](int guests) { return guests <= limit(); },
               [=] { return concat("At most ", limit()); })
        .required();
  });
  EXPECT_EQ(*control("Guests").attribute("aria-required"), "true");
  for (const auto& [typed, said] : {std::pair{" ", "! Required"},
                                    {"x", "! Enter a whole number"},
                                    {"11", "! Pairs only"},
                                    {"10", "! At most 8"}}) {
    enter("Guests", typed);
    EXPECT_EQ(note("Guests"), said);
  }
  limit.set(6);
  EXPECT_EQ(note("Guests"), "! At most 6");
}

TEST_F(Forms, CheckOneFieldAgainstAnother) {
  auto again = signal("");
  show([&] {
    return View{form.field("Name", &Booking::name).password(),
                form.field("Again", again)
                    .check([&] { return again() == booking[&Booking::name](); }, "They differ")};
  });
  enter("Name", "a");
  EXPECT_EQ(note("Again"), "");
  enter("Again", "ab");
  EXPECT_EQ(note("Again"), "! They differ");
  fill("Name", "ab");
  EXPECT_EQ(note("Again"), "");
}

TEST_F(Forms, RequireACheckboxAndAChoice) {
  show([&] {
    return View{
        form.choice("Seat", &Booking::seat, {{Seat::aisle, "Aisle"}, {Seat::window, "Window"}})
            .required("Choose one"),
        form.checkbox("Agree", &Booking::agreed).required("Agree first")};
  });
  submit();
  EXPECT_EQ(role_of(control("Seat")), "radiogroup");
  EXPECT_EQ(note("Seat") + note("Agree"), "! Choose one! Agree first");
  EXPECT_EQ(focused(), "Aisle");

  page.user.click(control("Window"));
  submit();
  EXPECT_EQ(focused(), "Agree");
  page.user.click(control("Agree"));
  submit();
  EXPECT_EQ(submits, 1);
  EXPECT_EQ(booking.peek(), (Booking{.seat = Seat::window, .agreed = true}));
  form.reset();
  EXPECT_FALSE(is_checked(control("Window")));
  EXPECT_FALSE(is_checked(control("Agree")));
}

TEST_F(Forms, RunOnlyTheRulesThatAnEditTouches) {
  int runs = 0;
  show([&] {
    return View{form.field("Name", &Booking::name),
                form.field("Guests", &Booking::guests).check([&](int) { return ++runs > 0; }, "")};
  });
  submit();
  fill("Name", "Ada");
  submit();
  EXPECT_EQ(runs, 1);
}

// Submitting

TEST_F(Forms, SubmitOnlyWhenValidAndOtherwiseShowEveryMessage) {
  show([&] {
    return View{form.field("Guests", &Booking::guests),
                form.field("Name", &Booking::name).required(),
                form.field("Tip", &Booking::tip).required()};
  });
  EXPECT_EQ(note("Name") + note("Tip"), "");
  page.user.focus(control("Guests"));
  page.press("Enter");
  EXPECT_EQ(note("Guests") + note("Name") + note("Tip"), "! Required! Required");
  EXPECT_EQ(focused(), "Name");
  page.user.type("Ada\n");
  EXPECT_EQ(focused(), "Tip");
  EXPECT_EQ(submits, 0);
  page.user.type("1\n");
  EXPECT_EQ(submits, 1);
}

TEST_F(Forms, CountAFieldWhileItIsShownAndFocusItInItsPlace) {
  auto shown = signal(false);
  Log validity;
  show([&] {
    return View{form.field("Guests", &Booking::guests),
                when(shown, [&] { return form.field("Name", &Booking::name).required(); }),
                form.field("Floor", &Booking::floor)};
  });
  effect([&] { validity.push_back(concat(form.valid())); });
  shown.set(true);
  shown.set(false);
  EXPECT_EQ(validity, (Log{"true", "false", "true"}));

  shown.set(true);
  fill("Floor", "x");
  submit();
  EXPECT_EQ(focused(), "Name");
  fill("Guests", "x");
  submit();
  EXPECT_EQ(focused(), "Guests");
}

TEST_F(Forms, FocusTheFirstInvalidRowInItsPresentOrder) {
  struct Guest {
    std::string label, name;
  };
  auto guests = rows<Guest>({{"A", ""}, {"B", ""}, {"C", ""}});
  show([&] {
    return each(guests, [&](Row<Guest> guest) {
      return form.field(guest[&Guest::label], guest[&Guest::name]).required();
    });
  });
  guests.move(2, 0);
  submit();
  EXPECT_EQ(focused(), "C");
  guests.insert(0, {"D", ""});
  submit();
  EXPECT_EQ(focused(), "D");
  guests.clear();
  submit();
  EXPECT_EQ(submits, 1);
}

TEST_F(Forms, PassOverDisabledAndHiddenFields) {
  auto off = signal(true);
  show([&] {
    return View{
        form.field("Name", &Booking::name).required().disabled(off),
        form.field("Tip", &Booking::tip).id("tip").required().hidden(off),
        form.choice("Seat", &Booking::seat, {{Seat::aisle, "Aisle"}}).required().disabled(off)};
  });
  EXPECT_TRUE(is_disabled(control("Name")) && is_disabled(control("Aisle")));
  EXPECT_TRUE(is_hidden(page["tip"]));
  submit();
  off.set(false);
  submit();
  EXPECT_EQ(submits, 1);
  EXPECT_EQ(note("Name") + note("Tip") + note("Seat"), "! Required! Required! Required");
}

// Dirty and reset

TEST_F(Forms, AreDirtyWhileAResetWouldLoseSomething) {
  show([&] { return form.field("Guests", &Booking::guests); });
  for (const auto& [typed, dirty] :
       {std::pair{"3", true}, {"2", false}, {"02", false}, {"2x", true}, {"2", false}}) {
    fill("Guests", typed);
    EXPECT_EQ(form.dirty(), dirty) << typed;
  }
}

TEST_F(Forms, ResetValuesTextAndMessages) {
  show([&] {
    return View{form.field("Name", &Booking::name).required(),
                form.field("Guests", &Booking::guests), form.field("Floor", &Booking::floor),
                ui::Button("Reset").attr("type", "reset").id("reset")};
  });
  for (const bool by_button : {false, true}) {
    enter("Guests", "two");
    enter("Floor", "7");
    submit();
    by_button ? page.click("reset") : form.reset();
    EXPECT_EQ(booking.peek(), Booking());
    EXPECT_EQ(text("Guests") + text("Floor"), "20");
    EXPECT_EQ(note("Name") + note("Guests"), "");
    EXPECT_FALSE(form.dirty());
  }
}

TEST_F(Forms, KeepAnEditMadeWhileASaveWasUnderWay) {
  show([&] { return form.field("Name", &Booking::name); });
  fill("Name", "Ada");
  const Booking sent = booking.peek();
  fill("Name", "Ada King");
  form.mark_saved(sent);
  EXPECT_TRUE(form.dirty());
  EXPECT_EQ(text("Name"), "Ada King");
  form.reset();
  EXPECT_EQ(text("Name"), "Ada");
  EXPECT_FALSE(form.dirty());
}

TEST_F(Forms, ValidateFieldsThatAreInNoView) {
  page.mount([&] {
    return View{form.field("Guests", &Booking::guests),
                form.field("Name", &Booking::name).required("Who?")};
  });
  EXPECT_FALSE(form.validate());
  EXPECT_EQ(note("Name"), "! Who?");
  EXPECT_EQ(focused(), "Name");
  fill("Name", "Ada");
  EXPECT_TRUE(form.validate());
}

}  // namespace
}  // namespace weft::test
