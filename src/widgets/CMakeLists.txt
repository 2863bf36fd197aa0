weft_module(widgets
  SOURCES button.cpp checkbox.cpp layout.cpp link.cpp text.cpp text_field.cpp
  USES view services)
