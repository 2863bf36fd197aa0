#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include <weft/base/error.hpp>
#include <weft/base/metrics.hpp>
#include <weft/base/restore.hpp>
#include <weft/document/state.hpp>
#include <weft/document/user.hpp>
#include <weft/html.hpp>
#include <weft/view.hpp>
#include <weft/view/mount.hpp>

namespace weft::test {

using document::Node;
using Log = std::vector<std::string>;

/// An app mounted in a headless document.
class Page final : Host, document::Handlers {
 public:
  explicit Page(document::Options options = {}) : document(*this, options) {}
  explicit Page(std::function<View()> app, document::Options options = {});

  /// Runs the first turn.
  void mount(std::function<View()> app);
  void unmount() { mount_.reset(); }

  /// The element with this `id`.
  const Node& operator[](std::string_view id) const;

  void click(std::string_view id) { user.click((*this)[id]); }
  std::uint32_t press(std::string_view chord);

  std::string text() const { return text_content(document.container()); }
  std::string markup() const;
  std::string portals() const;
  /// All that a person could tell two pages apart by, style and field state included.
  std::string snapshot() const;

  document::Document document;
  document::User user{document};
  int commits = 0;
  std::map<protocol::Op, int> staged;  ///< how many of each command

 private:
  void stage(const protocol::Patches& patches) override;
  void commit() noexcept override;
  std::uint32_t run(protocol::BlockId block, std::uint32_t listener,
                    const protocol::EventData& event) override;

  std::function<View()> app_;
  std::optional<Mount> mount_;
};

/// Owns what a test makes. The test fails if it leaks, or leaves a warning unread.
class ViewTest : public testing::Test, WarningSink {
 protected:
  void TearDown() override;

  /// The warnings since the last call.
  Log take_warnings();
  /// The same, with just their names.
  Log take_warning_names();

 private:
  void receive(const Diagnostic& warning) noexcept override;

  Log warnings_;
  Metrics at_start_ = metrics();
  Scope scope_;
  std::optional<detail::Restore<detail::Node*>> owned_{
      std::in_place, detail::frame.owner, scope_.run([] { return detail::frame.owner; })};
};

/// The name of the error that `action` throws, or "none".
std::string error_of(FunctionRef<void()> action);

Metrics work_of(FunctionRef<void()> action);

/// The value that the element's style gives a property in a state, as terms.
std::vector<style::Term> style_of(const Node& element, style::Property property,
                                  style::State state = style::State::always);

/// A style's terms, to compare with `style_of`.
inline std::vector<style::Term> terms_of(std::span<const style::Term> style) {
  return {style.begin(), style.end()};
}

/// A row's value and a comma.
inline View listed(Row<int> row) { return html::li({row, ","}); }

}  // namespace weft::test
