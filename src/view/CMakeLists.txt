weft_module(view SOURCES patch_reader.cpp)
