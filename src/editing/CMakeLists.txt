weft_module(editing
  SOURCES buffer.cpp characters.cpp graphemes.cpp history.cpp lines.cpp words.cpp)
