weft_module(screen
  SOURCES
    box.cpp builder.cpp caret.cpp characters.cpp controls.cpp decoration.cpp defaults.cpp drawing.cpp editor.cpp
    extents.cpp highlights.cpp locate.cpp look.cpp painter.cpp pane.cpp picture.cpp prose.cpp
    palette.cpp screen.cpp scrolling.cpp selection.cpp settle.cpp stack.cpp stage.cpp stylist.cpp
  USES document layout text render)

if(NOT WEFT_DEVELOPMENT)
  # None of these runs for each box of a frame.
  set_source_files_properties(controls.cpp drawing.cpp editor.cpp locate.cpp look.cpp picture.cpp
    palette.cpp scrolling.cpp selection.cpp stage.cpp
    PROPERTIES COMPILE_OPTIONS $<$<NOT:$<CONFIG:Debug>>:-Os>)
endif()
