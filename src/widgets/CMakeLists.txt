weft_module(widgets
  SOURCES
    aria.cpp button.cpp checkbox.cpp conversion.cpp form.cpp form_field.cpp gestures.cpp guest.cpp
    icon.cpp icon_button.cpp image.cpp layout.cpp link.cpp progress.cpp router.cpp scroll_area.cpp
    text.cpp text_area.cpp text_field.cpp themed.cpp window.cpp
  USES view services)

foreach(family controls overlays menus structure data content motion drawing)
  add_subdirectory(${family})
endforeach()

if(WEFT_WEB)
  target_sources(weft_widgets PRIVATE asset_wasm.cpp unique_id_wasm.cpp)
else()
  target_sources(weft_widgets PRIVATE asset_native.cpp unique_id_native.cpp)
endif()
