// The module's side of the Wasm boundary. executor/module.js is the page's.

#include <weft/web/boundary.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

#include <weft/base/error.hpp>
#include <weft/base/memory.hpp>
#include <weft/base/uncaught.hpp>
#include <weft/reactive/recovery.hpp>
#include <weft/view/mount.hpp>

using weft::protocol::Word;

extern "C" {
[[clang::import_module("weft"), clang::import_name("commit")]] void weft_commit(
    std::uint32_t mount, const Word* words, std::size_t count, const char* text, std::size_t size);

// What Clang calls `main(int, char**)` in Wasm.
int __main_argc_argv(int argc, char** argv);  // NOLINT(bugprone-reserved-identifier, readability-*)
}

namespace weft::web {
namespace {

constinit std::optional<FunctionRef<View()>> current_app;
constinit detail::StaticBuffer<char> event_text;

/// The page reads the patches where they lie, so there is nothing to stage.
struct PageMount final : Host {
  PageMount(std::uint32_t page_id, FunctionRef<View()> app) : id(page_id), mount(*this, app) {}

  void stage(const protocol::Patches& patches) override { staged = patches; }

  void commit() noexcept override {
    weft_commit(id, staged.words.data(), staged.words.size(), staged.text.data(),
                staged.text.size());
  }

  std::uint32_t id;
  protocol::Patches staged;
  Mount mount;
};

}  // namespace

void set_app(FunctionRef<View()> app) { current_app = app; }

// NOLINTBEGIN(misc-use-internal-linkage): these are the module's exports.
extern "C" {

// The version is in this export's name, so the page can check it before it links anything.
static_assert(protocol::version == 1);
[[clang::export_name("weft_protocol_1")]] void weft_start() {
  char* arguments[] = {nullptr};
  detail::or_poison([&] { __main_argc_argv(0, arguments); });
}

[[clang::export_name("mount")]] void* weft_mount(std::uint32_t id) {
  PageMount* page = nullptr;
  detail::survive([&] {
    if (!current_app) fail("no-app: main returned without calling weft::run");
    page = new PageMount(id, *current_app);
    flush();
  });
  return page;
}

[[clang::export_name("unmount")]] void weft_unmount(void* page) {
  delete static_cast<PageMount*>(page);
}

#if WEFT_DEVELOPMENT
/// For the inspector. The text lasts until the next call.
[[clang::export_name("bindings")]] const char* weft_bindings(void* page, std::uint32_t block,
                                                             std::uint32_t node) {
  static std::string lines;
  lines = page ? static_cast<PageMount*>(page)->mount.describe_bindings({block, node}) : "";
  return lines.c_str();
}
#endif

/// Room for the next event's text and code.
[[clang::export_name("text")]] char* weft_text(std::size_t size) {
  event_text.truncate(0);
  return event_text.extend(size);
}

[[clang::export_name("dispatch")]] std::uint32_t weft_dispatch(
    void* page, std::uint32_t block, std::uint32_t listener, std::size_t code_size,
    std::uint32_t flags, std::int32_t button, std::uint32_t buttons, std::int32_t pointer_id,
    double x, double y, double delta_x, double delta_y, double number) {
  const std::size_t text_size = event_text.size() - code_size;
  std::uint32_t outcome = 0;
  detail::survive([&] {
    static_cast<PageMount*>(page)->mount.dispatch(
        block, listener,
        {.flags = flags,
         .button = button,
         .buttons = buttons,
         .pointer_id = pointer_id,
         .x = x,
         .y = y,
         .delta_x = delta_x,
         .delta_y = delta_y,
         .number = number,
         .text = {event_text.begin(), text_size},
         .code = {event_text.begin() + text_size, code_size}},
        outcome);
  });
  return outcome;
}

}  // extern "C"
// NOLINTEND(misc-use-internal-linkage)

}  // namespace weft::web
