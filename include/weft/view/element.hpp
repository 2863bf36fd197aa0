#pragma once

#include <weft/view/box.hpp>

namespace weft {

/// An HTML or SVG element: a `Box` with classes and the commonest attributes. `attr` sets the rest.
class Element : public Box {
 public:
  using Box::Box;

  /// Adds classes, separated by spaces. A class stays while anything on the element names it.
  auto class_name(this auto self, Text names) { return self.attr("class", names); }

  /// Adds classes for as long as the condition holds.
  auto class_if(this auto self, Literal names, Flag condition) {
    detail::add_value(self.part(), Use::class_flag, names.text, condition.part());
    return self;
  }

  /// Each sets the attribute of its name.
  auto alt(this auto self, Text text) { return self.attr("alt", text); }
  auto href(this auto self, Text url) { return self.attr("href", url); }
  auto name(this auto self, Text text) { return self.attr("name", text); }
  auto placeholder(this auto self, Text text) { return self.attr("placeholder", text); }
  auto src(this auto self, Text url) { return self.attr("src", url); }
  auto title(this auto self, Text text) { return self.attr("title", text); }
  auto type(this auto self, Text text) { return self.attr("type", text); }
  auto value(this auto self, Text text) { return self.attr("value", text); }

  /// Each makes the attribute of its name present while the flag holds.
  auto disabled(this auto self, Flag flag = true) { return self.attr("disabled", flag); }
  auto readonly(this auto self, Flag flag = true) { return self.attr("readonly", flag); }
  auto required(this auto self, Flag flag = true) { return self.attr("required", flag); }
};

}  // namespace weft
