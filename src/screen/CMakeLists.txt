weft_module(screen
  SOURCES
    box.cpp builder.cpp caret.cpp characters.cpp controls.cpp decoration.cpp defaults.cpp
    drawing.cpp editor.cpp extents.cpp highlights.cpp locate.cpp look.cpp painter.cpp palette.cpp
    pane.cpp picture.cpp prose.cpp screen.cpp scrolling.cpp selection.cpp settle.cpp stack.cpp
    stage.cpp stylist.cpp
  USES document layout text render)

# None of these runs for each box of a frame.
weft_keep_small(
  caret.cpp characters.cpp controls.cpp defaults.cpp drawing.cpp editor.cpp highlights.cpp
  locate.cpp look.cpp palette.cpp pane.cpp picture.cpp screen.cpp scrolling.cpp selection.cpp
  stage.cpp)
