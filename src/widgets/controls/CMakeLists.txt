target_sources(weft_widgets PRIVATE
  adorned_field.cpp badge.cpp password_field.cpp radio_group.cpp radios.cpp search_field.cpp
  segmented.cpp toggle.cpp)
