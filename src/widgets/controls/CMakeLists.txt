target_sources(weft_widgets PRIVATE
  adorned_field.cpp badge.cpp calendar.cpp date_picker.cpp number_field.cpp number_line.cpp
  password_field.cpp radio_group.cpp radios.cpp search_field.cpp segmented.cpp slider.cpp
  toggle.cpp)
