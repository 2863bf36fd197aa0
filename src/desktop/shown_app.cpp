#include "shown_app.hpp"

#include <weft/reactive.hpp>
#include <weft/reactive/recovery.hpp>

namespace weft::desktop {

void ShownApp::mount(FunctionRef<View()> app) {
  mount_.emplace(document_, app);
  flush();
}

void ShownApp::update(screen::Time now) {
  document_.deliver_waiting_events();
  screen_.update(now);
  if (access_) access_->catch_up();
}

Accessible* ShownApp::accessible_root(const screen::Window& window, Agenda& agenda,
                                      PeerMaker maker) {
  if (!access_) access_ = std::make_unique<AccessTree>(document_, screen_, agenda, maker);
  return &access_->open(window.root());
}

bool ShownApp::is_typing_a_secret() const {
  const document::Node* field = document_.focused();
  return field && field->attribute("type") == "password";
}

std::uint32_t ShownApp::run(protocol::BlockId block, std::uint32_t listener,
                            const protocol::EventData& event) {
  // As in a browser, the event goes on to its other listeners and its default action.
  std::uint32_t outcome = 0;
  detail::survive([&] { mount_->dispatch(block, listener, event, outcome); });
  return outcome;
}

}  // namespace weft::desktop
