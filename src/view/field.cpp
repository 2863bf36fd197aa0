#include <weft/view/field.hpp>

namespace weft::detail {

void bind_text(Box field, Signal<std::string> model) {
  add_value(field.part(), Use::value, nullptr, Text(model).part());
  write_back(field, model, [model](RawEvent event) { model.set(std::string(event.data.text)); });
}

void bind_checked(Box field, Signal<bool> model) {
  add_default(field.part(), "type", "checkbox");
  add_value(field.part(), Use::checked, nullptr, Flag(model).part());
  write_back(field, model,
             [model](RawEvent event) { model.set((event.data.flags & protocol::checked) != 0); });
}

}  // namespace weft::detail
