#include <weft/screen/screen.hpp>

#include "stage.hpp"

namespace weft::screen {

Screen::Screen(document::Document& document, Surroundings& surroundings, int threads,
               const render::InstructionSet& instructions)
    : stage_(std::make_unique<Stage>(document, surroundings, threads, instructions)) {}

Screen::~Screen() = default;

Window& Screen::main_window() { return stage_->main_pane(); }

void Screen::update(Time now) { stage_->update(now); }
bool Screen::stale() const { return stage_->stale(); }
std::optional<Time> Screen::next_change() const { return stage_->next_change(); }

std::optional<Placement> Screen::placement_of(const document::Node& element) const {
  return stage_->placement_of(element);
}

void Screen::scroll_into_view(const document::Node& element) { stage_->scroll_into_view(element); }

}  // namespace weft::screen
