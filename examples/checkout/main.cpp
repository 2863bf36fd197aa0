// A checkout in three steps, with validation, a saved draft, and an order that can fail.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <weft/weft.hpp>

#include "card.hpp"
#include "order.hpp"

using namespace weft;
namespace theme = ui::theme;

enum class Step : std::uint8_t { details, delivery, payment };

struct Purchase {
  Order order;
  Card card;
};

struct Receipt {
  std::string reference;
};

struct Checkout {
  Signal<Order> order = store<Order>();
  ui::Form<Order> form = ui::form_of(order);
  // After the form is made, so that a draft from last time counts as a change.
  StorageFailure unsaved = persist("checkout.draft", order);
  // Not part of the draft: a return visit goes through each step's checks again.
  Signal<Step> step = signal(Step::details);
  Signal<std::optional<Receipt>> receipt = signal<std::optional<Receipt>>();
  ElementRef heading = element_ref();

  void go(Step next) const {
    step.set(next);
    heading.focus();
  }

  void start_again() const {
    receipt.set({});
    form.reset();
    go(Step::details);
  }

  int bags() const { return std::clamp(order[&Order::bags](), 0, most_bags); }
  int shipping() const { return price_of(order[&Order::shipping]()); }
  int total() const { return bags() * bag_price + shipping(); }
};

std::string pounds(int pence) { return concat("£", fixed(pence / 100.0, 2)); }

bool is_email(std::string_view text) {
  const std::size_t at = text.rfind('@');
  return at != text.npos && at > 0 && at + 1 < text.size() && !text.contains(' ');
}

Async<> place_order(Checkout checkout, Card card) {
  const http::Response response =
      co_await http::post_json("api/orders", Purchase{.order = checkout.order(), .card = card});
  checkout.receipt.set(co_await from_json<Receipt>(response.body));
  checkout.form.reset();
  checkout.heading.focus();
}

const char* advice_for(const Failure& failure) {
  switch (failure.kind) {
    case Failure::Kind::permission_denied: return "That card was declined. Try another.";
    case Failure::Kind::network:
    case Failure::Kind::timeout: return "We could not reach the shop. Check your connection.";
    default: return "Something went wrong at our end.";
  }
}

Box apart(View left, View right) {
  return ui::row({ui::row(left), ui::row(right)}).justify(Justify::space_between).gap(12);
}

// clang-format off
View details_step(Checkout checkout) {
  auto form = checkout.form;
  return form.view({
      form.field("Bags of coffee", &Order::bags).input_mode("numeric").hint("250 g each")
          .check([](int bags) { return bags >= 1 && bags <= most_bags; },
                 concat("Order from 1 to ", most_bags)),
      form.field("Name", &Order::name, ui::Trimmed()).autocomplete("name")
          .required("Enter your name"),
      form.field("Email", &Order::email, ui::Trimmed()).autocomplete("email").input_mode("email")
          .required("Enter your email address")
          .check(is_email, "Enter an address like ada@example.com"),
      apart(when([=] { return form.dirty(); }, [=] {
                return ui::button("Start again", [=] { checkout.start_again(); });
            }),
            ui::submit_button("Continue")),
  }).on_submit([=] { checkout.go(Step::delivery); }).gap(8);
}

View delivery_step(Checkout checkout) {
  auto form = checkout.form;
  auto option = [](Shipping shipping, std::string_view name) {
    return ui::Option<Shipping>{shipping, concat(name, " · ", pounds(price_of(shipping)))};
  };
  auto reachable = [=](const std::string& phone) {
    return !phone.empty() || checkout.order[&Order::shipping]() != Shipping::courier;
  };

  return form.view({
      form.field("Street", &Order::street, ui::Trimmed()).autocomplete("address-line1")
          .required("Enter your street"),
      ui::grid({fr(1), fr(1)}, {
          form.field("Town", &Order::town, ui::Trimmed()).autocomplete("address-level2")
              .required("Enter your town"),
          form.field("Postcode", &Order::postcode, ui::Trimmed()).autocomplete("postal-code")
              .required("Enter your postcode"),
      }).gap(12),
      form.choice("Shipping", &Order::shipping,
                  {option(Shipping::post, "Post"), option(Shipping::courier, "Courier")}),
      form.field("Phone", &Order::phone, ui::Trimmed()).autocomplete("tel").input_mode("tel")
          .hint("Needed only for a courier").check(reachable, "The courier needs a number to ring"),
      apart(ui::button("Back", [=] { checkout.go(Step::details); }), ui::submit_button("Continue")),
  }).on_submit([=] { checkout.go(Step::payment); }).gap(8);
}

View payment_step(Checkout checkout) {
  auto card = store<Card>();  // It is never saved, and ends with this step.
  auto form = ui::form_of(card);
  auto placing = task("place-order");
  auto busy = [=] { return placing.loading(); };
  auto action = [=] { return busy() ? "Paying…" : (placing.failed() ? "Try again" : "Pay"); };

  return form.view({
      form.field("Card number", &Card::number, CardNumber()).autocomplete("cc-number")
          .input_mode("numeric").hint("Use 4242 4242 4242 4242, or 4000 0000 0000 0002 to fail")
          .required("Enter your card's number").check(is_card_number, "Check the number for a slip"),
      ui::grid({fr(1), fr(1)}, {
          form.field("Expiry", &Card::expiry, Expiry()).autocomplete("cc-exp").input_mode("numeric")
              .placeholder("MM/YY").required("Enter it as MM/YY"),
          form.field("Security code", &Card::code, ui::Trimmed()).autocomplete("cc-csc")
              .input_mode("numeric").required("Enter 3 or 4 digits")
              .check(is_security_code, "Enter 3 or 4 digits"),
      }).gap(12),
      form.checkbox("I accept the terms of sale", signal(false)).required("Accept them to order"),
      when([=] { return placing.failed(); }, [=] {
          return ui::text([=] { return placing.failure().transform(advice_for); })
              .role("alert").color(theme::danger).border(1, theme::danger).radius(theme::radius)
              .padding(8, 12).margin(0, 0, 12, 0);
      }),
      // The submit button is not `disabled`, which would take the focus from it.
      apart(ui::button("Back", [=] { checkout.go(Step::delivery); }).disabled(busy),
            ui::submit_button(action).aria("aria-disabled", busy)),
  }).on_submit([=] {
    if (!busy()) placing.start(place_order(checkout, card()));
  }).gap(8);
}

View progress(Signal<Step> step) {
  auto stage = [=](Step each, Text name) {
    return ui::text(name).role("listitem")
        .aria("aria-current", [=] { return step() == each ? "step" : "false"; })
        .style([=] {
          if (step() < each) return Style().color(theme::muted).border_color(theme::edge);
          return Style().color(theme::accent).border_color(theme::accent);
        })
        .border(3, transparent).border_width(3, 0, 0, 0).padding(6, 0, 0, 0).grow().basis(0);
  };
  return ui::row({stage(Step::details, "Details"), stage(Step::delivery, "Delivery"),
                  stage(Step::payment, "Payment")})
      .role("list").label("Steps").gap(8).font_size(14).font_weight(500);
}

View summary(Checkout checkout) {
  auto price = [](auto pence) { return ui::text([=] { return pounds(pence()); }); };
  auto draft_state = [=] {
    if (checkout.unsaved()) return "Your draft could not be kept on this device.";
    return checkout.form.dirty() ? "Your draft is saved on this device." : "";
  };

  return ui::column({
      ui::heading("Your order", 2).font_size(18),
      apart(ui::text("House blend × ", [=] { return checkout.bags(); }),
            price([=] { return checkout.bags() * bag_price; })),
      apart("Shipping", price([=] { return checkout.shipping(); })),
      apart("Total", price([=] { return checkout.total(); }).test_id("total"))
          .font_weight(650).border(1, theme::divider).border_width(1, 0, 0, 0).padding(10, 0, 0, 0),
      ui::text(draft_state).test_id("draft").color(theme::muted).font_size(13).min_height(em(1.5)),
  }).style(theme::card).padding(24, 24, 16, 24).gap(10).grow().basis(280);
}

View steps(Checkout checkout) {
  return ui::row({
      ui::column({
          progress(checkout.step),
          match(checkout.step, [=](Step step) {
            if (step == Step::details) return details_step(checkout);
            return step == Step::delivery ? delivery_step(checkout) : payment_step(checkout);
          }),
      }).style(theme::card).padding(24).gap(20).grow(99).basis(380),
      summary(checkout),
  }).align(Align::start).wrap().gap(20);
}

View thanks(Checkout checkout) {
  const std::string reference = checkout.receipt.peek().value_or(Receipt()).reference;
  return ui::column({
      ui::text("Your order is placed. Its reference is ", ui::span(reference).font_weight(650), ".")
          .test_id("receipt"),
      ui::button("Order again", [=] { checkout.start_again(); }).primary(),
  }).style(theme::card).align(Align::start).padding(24).gap(16);
}

View checkout_app() {
  const Checkout checkout;
  auto title = [=] {
    if (checkout.receipt()) return "Thank you";
    if (checkout.step() == Step::details) return "Who is it for?";
    return checkout.step() == Step::delivery ? "Where is it going?" : "How will you pay?";
  };

  return ui::page(ui::column({
      ui::heading(title).ref(checkout.heading).tab_index(-1).outline(0, transparent),
      when(checkout.receipt, [=] { return thanks(checkout); }, [=] { return steps(checkout); }),
  }).gap(20).width(percent(100)).max_width(780));
}
// clang-format on

int main(int argc, char** argv) { return run(checkout_app, argc, argv); }
