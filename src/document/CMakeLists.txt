weft_module(document
  SOURCES
    activation.cpp attribute_index.cpp block.cpp dispatcher.cpp document.cpp editing.cpp
    editing_keys.cpp facts.cpp field.cpp focus.cpp form.cpp key.cpp keyboard.cpp layers.cpp links.cpp markup.cpp
    name.cpp node.cpp pointer.cpp portable.cpp printer.cpp relations.cpp role.cpp scrolling.cpp
    state.cpp tree.cpp turn.cpp user.cpp validity.cpp viewing.cpp windows.cpp words.cpp
  USES view editing)
if(WEFT_DEVELOPMENT)
  target_sources(weft_document PRIVATE reference.cpp)
endif()
