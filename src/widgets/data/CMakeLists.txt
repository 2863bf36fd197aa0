target_sources(weft_widgets PRIVATE virtual_list.cpp)
