weft_module(widgets
  SOURCES
    button.cpp checkbox.cpp guest.cpp conversion.cpp form.cpp form_field.cpp layout.cpp link.cpp router.cpp
    text.cpp text_field.cpp
  USES view services)
