target_sources(weft_widgets PRIVATE accordion.cpp card.cpp split_pane.cpp tabs.cpp toolbar.cpp)
