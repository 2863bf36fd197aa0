target_sources(weft_widgets PRIVATE
  combobox.cpp command.cpp command_palette.cpp command_parts.cpp context_menu.cpp fuzzy.cpp
  listbox.cpp menu.cpp menu_bar.cpp menu_popup.cpp select.cpp)
