// The cards in Dear ImGui, as far as its display list. BENCH_FONT_FILE names the font.

#include <imgui.h>

#include <array>
#include <cstdlib>

#include "../board.hpp"

namespace bench {
namespace {

/// All the cards are in one window, since a child window each would cost a draw list each.
class Churning : public Trial {
 public:
  Churning() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {board::window.width, board::window.height};
    // The list is too long for 16-bit indices alone.
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    // Its size is the height of a line, not of an em.
    io.Fonts->AddFontFromFileTTF(std::getenv("BENCH_FONT_FILE"), board::font_size + 2);
    io.Fonts->Build();
    ImGui::GetStyle().ItemSpacing.y = board::spacing;
    ImGui::GetStyle().FrameRounding = 8;
    draw(0);
  }

  ~Churning() override { ImGui::DestroyContext(); }

  Stages step(int number) override {
    draw(number);
    return {};
  }

  std::span<const std::byte> output() override {
    const auto& vertices = ImGui::GetDrawData()->CmdLists[0]->VtxBuffer;
    return std::as_bytes(std::span(vertices.begin(), vertices.end()));
  }

  std::vector<ShownCard> cards() override {
    std::vector<ShownCard> shown;
    shown.reserve(board::count);
    for (int index = 0; index < board::count; ++index) {
      shown.push_back({labels_[index], board::percent(index), board::button, board::rect(index)});
    }
    return shown;
  }

 private:
  void draw(int number) {
    ImGui::NewFrame();
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin("Cards", nullptr, ImGuiWindowFlags_NoDecoration);
    for (int index = 0; index < board::count; ++index) {
      labels_[index] = board::label(index, number);
      draw_card(index);
    }
    ImGui::End();
    ImGui::Render();
  }

  void draw_card(int index) const {
    const auto [x, y, width, height] = board::rect(index);
    const ImVec2 corner(x, y), opposite(x + width, y + height);
    const float inner_width = width - (2 * board::inset);
    ImGui::GetWindowDrawList()->AddRectFilled(corner, opposite, IM_COL32_BLACK, 8);
    ImGui::GetWindowDrawList()->AddRect(corner, opposite, ImGui::GetColorU32(ImGuiCol_Border), 8);

    ImGui::PushID(index);
    ImGui::SetCursorScreenPos({corner.x + board::inset, corner.y + board::inset});
    ImGui::BeginGroup();
    ImGui::TextUnformatted(labels_[index].c_str());
    ImGui::ProgressBar(board::percent(index) / 100.0F, {inner_width, board::bar_height}, "");
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);
    ImGui::Button(board::button, {inner_width, board::button_height});
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    ImGui::PopID();
  }

  std::array<std::string, board::count> labels_;
};

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  return bench::run(argc, argv, {{"churn", bench::make<bench::Churning>}});
}
