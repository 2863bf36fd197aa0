#pragma once

#include <memory>

#include <weft/base/metrics.hpp>
#include <weft/document/user.hpp>
#include <weft/drivers/headless.hpp>
#include <weft/spec/driver.hpp>

#include "mounted_app.hpp"

namespace weft::drivers {

/// Runs an app in a document in this process. As it stands it is the headless host, and the
/// desktop's driver adds a screen.
class DocumentDriver : public spec::Driver {
 public:
  using Chord = spec::Chord;
  using Element = spec::Element;

  DocumentDriver(FunctionRef<View()> app, HeadlessOptions options) : app_(app), options_(options) {}

  static const document::Node& node(Element element) {
    return *static_cast<const document::Node*>(element.handle);
  }

  std::string_view host() const override { return "headless"; }

  void start(port::Port& services) override;
  void stop() override;

  void deliver(port::RequestId id, port::Reply reply) override;
  void run_work(port::RequestId id, port::Fields fields) override;
  void finish_animations() override {}  // only a browser has any of its own

  void resize(geometry::Size /*viewport*/) override {}
  std::optional<std::string> png() override { return std::nullopt; }
  void write_clipboard(std::string_view text) override;

  Element root() const override;

  std::vector<Element> children(Element element) const override;

  std::string_view role(Element element) const override;
  std::string name(Element element) const override;
  std::vector<std::string> labels(Element element) const override;
  std::string text(Element element) const override;

  std::optional<std::string> attribute(Element element, std::string_view name) const override;

  std::optional<std::string> value(Element element) const override;

  std::optional<bool> checked(Element element) const override;

  bool hidden(Element element) const override;
  bool disabled(Element element) const override;
  bool behind_modal(Element element) const override;

  std::optional<Element> focused() const override;
  std::optional<geometry::Rect> box(Element /*element*/) const override { return std::nullopt; }
  bool in_view(Element /*element*/) const override { return false; }

  std::string tree(std::size_t max_lines) const override;
  std::string tree_around(Element element) const override;

  void click(Element target) override;
  void real_click(Element target) override;
  void double_click(Element target) override;
  void right_click(Element target) override;
  void pointer_down(Element target) override;
  void pointer_up(Element target) override;
  void pointer_enter(Element target) override;
  void pointer_leave(Element target) override;
  void drag(Element from, Element to) override;
  void scroll(Element target, double delta_y) override;
  void reveal(Element /*target*/) override {}

  bool key_down(Element target, const Chord& chord) override;
  void press(const Chord& chord) override;
  void type(std::string_view text) override;

  void fill(Element field, std::string_view text) override;
  void change(Element field, std::string_view value) override;
  void select_option(Element select, std::string_view value) override;
  void set_checked(Element target, bool checked) override;
  void submit(Element target) override;
  void focus(Element target) override;
  void blur(Element target) override;
  void composition_start(Element field) override;
  void composition_end(Element field) override;
  void custom_event(Element target, std::string_view name, std::string_view detail) override;

  std::optional<std::int64_t> updates(Element element) const override;

  std::optional<std::int64_t> metric(std::string_view name) const override;

  std::optional<std::int64_t> allocations() const override;

  std::optional<std::int64_t> cleanups(std::string_view name) const override;

 protected:
  /// Comes before the app's first turn.
  virtual void prepare(document::Document& /*document*/, port::Port& /*services*/) {}
  virtual bool counts(Metric metric) const;

  MountedApp& mounted() const { return *mounted_; }
  document::User user() const { return document::User(mounted_->document()); }

 private:
  FunctionRef<View()> app_;
  HeadlessOptions options_;
  std::unique_ptr<MountedApp> mounted_;
};

}  // namespace weft::drivers
