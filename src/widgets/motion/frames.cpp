#include "frames.hpp"

#include <limits>
#include <utility>

#include <weft/reactive/scope.hpp>
#include <weft/services/preferences.hpp>
#include <weft/services/request.hpp>

namespace weft::detail {
namespace {

struct Animation {
  FunctionRef<bool(double)> step;
  Lasting lasting;
  Animation* next = nullptr;
  Animation** link = nullptr;  ///< what points to it, while it runs
};

/// The animations that are running, and their one request.
class FrameClock {
 public:
  static double time_in(std::string_view field) {
    return static_cast<double>(whole_number(field)) / 1000;
  }

  void add(Animation& animation) {
    animation.next = std::exchange(first_, &animation);
    animation.link = &first_;
    if (animation.next) animation.next->link = &animation.next;
    if (!find(request_) || animation.lasting < asked_) ask(animation.lasting);
  }

  void remove(Animation& animation) {
    if (!animation.link) return;
    if (animation.next) animation.next->link = animation.link;
    *std::exchange(animation.link, nullptr) = animation.next;
    if (!first_) close(std::exchange(request_, {}));
  }

 private:
  void ask(Lasting lasting) {
    close(std::exchange(request_, {}));
    asked_ = lasting;
    const std::string_view fields[] = {lasting == Lasting::endless ? "true" : "false"};
    // The request must outlast the animation that happened to make it.
    Node* owner = find(shared(owner_, [] { return handle_of(create<Node>(Kind::plain)); }));
    run_under(owner, [&] {
      request_ = listen({.operation = port::frame_next, .fields = fields},
                        [this](const port::Reply& reply) { show(reply); });
    });
  }

  /// A step only writes signals, and their readers run after this, so the list stays as it is.
  void show(const port::Reply& frame) {
    request_ = {};
    const bool failed = frame.kind == port::Reply::Kind::failed;
    const double time = failed ? 0 : time_in(frame.fields.at(0));
    const bool finish = failed || frame.fields.at(1) == "true";
    Lasting shortest = Lasting::endless;
    for (Animation* each = first_; each; each = each->next) {
      const bool finite = each->lasting == Lasting::finite;
      if (!each->step(finite && finish ? std::numeric_limits<double>::infinity() : time)) {
        remove(*each);
      } else if (finite) {
        shortest = Lasting::finite;
      }
    }
    if (first_ && !failed) ask(shortest);
  }

  Animation* first_ = nullptr;
  Handle owner_{};
  Handle request_{};
  Lasting asked_ = Lasting::finite;
};

constinit thread_local FrameClock frame_clock;

}  // namespace

std::optional<double> animation_start() {
  if (prefers_reduced_motion()) return std::nullopt;
  const Result<port::Answer> now = call(port::frame_now);
  return now ? std::optional(FrameClock::time_in(now->at(0))) : std::nullopt;
}

void each_frame(Lasting lasting, FunctionRef<bool(double)> step) {
  Animation& animation = keep(Animation{.step = step, .lasting = lasting});
  on_cleanup([&animation] { frame_clock.remove(animation); });
  frame_clock.add(animation);
}

}  // namespace weft::detail
