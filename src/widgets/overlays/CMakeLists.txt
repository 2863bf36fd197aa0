target_sources(weft_widgets PRIVATE
  dialog.cpp dismissible.cpp layer.cpp placement.cpp popover.cpp popup.cpp toast.cpp tooltip.cpp)
