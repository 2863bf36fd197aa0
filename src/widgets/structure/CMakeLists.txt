target_sources(weft_widgets PRIVATE
  accordion.cpp card.cpp drag.cpp drag_scrolling.cpp drag_session.cpp split_pane.cpp tabs.cpp
  toolbar.cpp)
