weft_module(widgets
  SOURCES
    button.cpp checkbox.cpp conversion.cpp form.cpp form_field.cpp gestures.cpp guest.cpp image.cpp
    layout.cpp link.cpp progress.cpp router.cpp scroll_area.cpp text.cpp text_area.cpp
    text_field.cpp virtual_list.cpp window.cpp
  USES view services)

if(WEFT_WEB)
  target_sources(weft_widgets PRIVATE asset_wasm.cpp)
else()
  target_sources(weft_widgets PRIVATE asset_native.cpp)
endif()
