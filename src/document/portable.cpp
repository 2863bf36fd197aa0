#include "portable.hpp"

#include <weft/base/error.hpp>
#include <weft/view/layer_protocol.hpp>

#include "words.hpp"

namespace weft::document {
namespace {

using protocol::Op;
using protocol::Token;

constexpr std::string_view html_tags =
    "a article aside button code div em footer form h1 h2 h3 h4 h5 h6 header img input label li "
    "main nav ol p section span strong textarea ul";
constexpr std::string_view svg_tags = "svg path";

constexpr std::string_view attributes =
    "alt autocomplete checked cols d data-testid data-weft-edit data-weft-guest data-weft-height "
    "data-weft-width "
    "data-weft-window dir disabled draggable fill fill-opacity fill-rule for height hidden href id "
    "inert inputmode lang max maxlength min name novalidate placeholder readonly rel required role "
    "rows spellcheck src step stroke tabindex target type value viewBox width wrap";

constexpr std::string_view input_types =
    "checkbox email hidden number password radio search tel text url";

[[noreturn]] void reject(std::string_view before, std::string_view name, std::string_view after) {
  fail({"not-portable: the desktop cannot show ", before, name.substr(0, 100), after,
        ". Use weft::ui, or say HOSTS web in weft_add_app"});
}

void require_tag(std::string_view tag, bool svg) {
  if (!is_among(tag, svg ? svg_tags : html_tags)) reject(svg ? "SVG's <" : "<", tag, ">");
}

void require_no_classes(std::string_view classes) {
  if (!is_blank(classes)) reject("the class \"", classes, "\"");
}

void require_shape(std::span<const protocol::Word> shape) {
  std::string_view tag;
  for (protocol::ShapeReader reader(shape); !reader.done();) {
    const protocol::ShapeToken read = reader.next();
    if (read.token == Token::open) {
      tag = read.name;
      require_tag(tag, read.argument == 1);
    }
    if (read.token == Token::attribute) require_portable(tag, read.name, read.text);
    if (read.token == Token::classes) require_no_classes(read.text);
  }
}

}  // namespace

void require_portable(const protocol::Command& command) {
  if (command.op == Op::build || command.op == Op::define) require_shape(command.body);
  if (command.op == Op::add_classes) require_no_classes(command.text);
}

void require_portable(std::string_view tag, std::string_view attribute, std::string_view value) {
  if (attribute == protocol::layer_attribute || attribute == protocol::watched_attribute) return;
  if (!is_among(attribute, attributes) && !attribute.starts_with("aria-") &&
      !attribute.starts_with("stroke-")) {
    reject("the attribute \"", attribute, "\"");
  }
  if (tag == "input" && attribute == "type" && !is_among(value, input_types)) {
    reject("an <input> of the type \"", value, "\"");
  }
  if (attribute == "draggable" && value != "false") reject("draggable=\"", value, "\"");
}

}  // namespace weft::document
