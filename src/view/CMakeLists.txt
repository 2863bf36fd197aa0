weft_module(view
  SOURCES
    binding.cpp block.cpp boundary.cpp branch.cpp classes.cpp description.cpp each.cpp
    element_ref.cpp field.cpp mount.cpp order.cpp patch_reader.cpp portal_style.cpp pressables.cpp
    reconcile.cpp row_list.cpp row_tree.cpp shape.cpp shortcut.cpp stream.cpp
  USES reactive style)
if(WEFT_DEVELOPMENT)
  target_sources(weft_view PRIVATE inspection.cpp)
endif()
