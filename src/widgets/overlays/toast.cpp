#include <weft/widgets/toast.hpp>

#include <algorithm>
#include <span>
#include <utility>

#include <weft/services/timers.hpp>
#include <weft/view/each.hpp>
#include <weft/widgets/icon_button.hpp>
#include <weft/widgets/layer.hpp>
#include <weft/widgets/layout.hpp>
#include <weft/widgets/motion.hpp>
#include <weft/widgets/text.hpp>
#include <weft/widgets/theme.hpp>

#include "../home_scope.hpp"

namespace weft::ui {
namespace {

constexpr std::size_t most_toasts_shown = 3;
constexpr double toast_margin = 16;
constexpr double toast_gap = 8;

constexpr auto toast_frame_style = constant_style([] {
  return Style()
      .align(Align::stretch)
      .left(toast_margin)
      .right(toast_margin)
      .margin(0, 0, 0, automatic)
      .max_width(380);
});

constexpr auto toast_card_style = constant_style([] {
  return Style()
      .with(theme::popup)
      .grow()
      .align(Align::start)
      .gap(4)
      .padding(8, 8, 8, 14)
      .overflow(Overflow::scroll)
      .font_size(14)
      .cursor(Cursor::arrow)
      .when_focused(Style().outline(2, theme::accent, 2));
});

using ToastEntry = Toasts::Queue::Entry;

std::span<const ToastEntry> shown_toasts(const Toasts::Queue& queue) {
  return std::span(queue.entries).first(std::min(queue.entries.size(), most_toasts_shown));
}

View toast_icon(Tone tone) {
  if (tone == Tone::neutral) return {};
  const Icon shape = tone == Tone::accent    ? icons::info
                     : tone == Tone::success ? icons::success
                                             : icons::warning;
  return icon(shape).font_size(16).margin(6, 5, 0, 0).color(tone_color(tone));
}

/// Calls `end` once `timeout` has passed with neither the pointer nor the focus in the card.
void time_toast(Box card, Duration timeout, auto end) {
  const auto pointed = signal(false);
  const auto focused = signal(false);
  card.on(events::pointer_enter, [=] { pointed.set(true); })
      .on(events::pointer_leave, [=] { pointed.set(false); })
      .on(events::focus_in, [=] { focused.set(true); })
      .on(events::focus_out, [=] { focused.set(false); });

  const auto held = memo([=] { return pointed() || focused(); });
  effect([=, left = timeout.milliseconds, since = now()]() mutable {
    if (held()) {
      left -= std::clamp(static_cast<double>(now() - since), 0.0, std::max(left, 0.0));
    } else {
      since = now();
      after(left, end);
    }
  });
}

Box toast_card(const Toast& toast, HomeScope home, auto dismiss) {
  const Box message = text(toast.text).grow().padding(4, 4, 4, 0);
  if (toast.tone == Tone::danger) message.role("alert");
  View action;
  if (!toast.action.label.empty()) {
    const auto act = [home, dismiss, run = toast.action.run] {
      dismiss();
      if (run) home.run(run);
    };
    action = button(toast.action.label, act).quiet().color(theme::accent);
  }
  const Box card =
      row({toast_icon(toast.tone), message, action, icon_button("Dismiss", icons::close, dismiss)})
          .tab_index("-1")
          .on_key("Escape", dismiss)
          .style(toast_card_style);
  if (toast.timeout) time_toast(card, *toast.timeout, dismiss);
  return card;
}

/// Each is a layer of its own, so that a new one is seen even above a dialog. It stands on the
/// newer ones, and overlaps them sooner than leave the window.
Box toast_layer(Box card, Signal<Toasts::Queue> queue, ToastId id) {
  const Box frame = layer(row(entering(card, {.y = 12})), Focus::restore).style(toast_frame_style);
  const auto bounds = bounds_of(frame);
  const auto window = window_size(frame);
  const auto height = memo([=] { return bounds() ? bounds()->height : 0; });
  effect([=] {
    const double measured = height();
    if (measured == 0) return;
    queue.update([&](Toasts::Queue& all) {
      const auto own = std::ranges::find(all.entries, id, &ToastEntry::id);
      if (own != all.entries.end()) own->height = measured;
    });
  });

  return frame.style([=] {
    double beneath = 0;
    for (const ToastEntry& other : shown_toasts(queue())) {
      if (other.id > id) beneath += other.height + toast_gap;
    }
    if (!window()) return Style().bottom(toast_margin + beneath);
    const double room = std::max(window()->height - (2 * toast_margin), 0.0);
    beneath = std::min(beneath, std::max(room - height(), 0.0));
    return Style().bottom(toast_margin + beneath).max_height(room);
  });
}

}  // namespace

ToastId Toasts::show(Toast toast) const {
  const ToastId id{queue_.peek().issued + 1};
  queue_.update([&](Queue& queue) {
    queue.entries.push_back({.id = id, .toast = std::move(toast)});
    ++queue.issued;
  });
  return id;
}

ToastId Toasts::show(std::string text, Tone tone) const {
  return show({.text = std::move(text), .tone = tone});
}

void Toasts::dismiss(ToastId id) const {
  queue_.update([id](Queue& queue) {
    std::erase_if(queue.entries, [id](const Queue::Entry& entry) { return entry.id == id; });
  });
}

void Toasts::clear() const {
  queue_.update([](Queue& queue) { queue.entries.clear(); });
}

Toasts toasts() { return Toasts(signal(Toasts::Queue())); }

Box toast_area(Toasts queue, Text label) {
  const auto shown = [all = queue.queue_] { return shown_toasts(all()); };
  const HomeScope home;
  const auto view = [=](Row<ToastEntry> entry) {
    const ToastId id = entry.peek().id;
    const ElementRef ref = element_ref();
    // Each of them hears the key, and the newest is the last to.
    const Box card = toast_card(entry.peek().toast, home, [queue, id] { queue.dismiss(id); })
                         .ref(ref)
                         .on_key("F8", [ref] { ref.focus(); }, {.anywhere = true});
    return toast_layer(card, queue.queue_, id);
  };
  return Box("section", each(shown, &ToastEntry::id, view))
      .label(detail::require_label(label))
      .aria("aria-live", "polite")
      .position(Position::absolute);
}

}  // namespace weft::ui
