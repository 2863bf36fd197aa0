target_sources(weft_widgets PRIVATE dismissible.cpp layer.cpp placement.cpp popup.cpp)
