weft_module(workshop SOURCES build_tree.cpp USES runner)
