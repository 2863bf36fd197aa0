target_sources(weft_widgets PRIVATE)
