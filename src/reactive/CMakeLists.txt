weft_module(reactive SOURCES
  fields.cpp handles.cpp ownership.cpp propagation.cpp scheduler.cpp scope.cpp selector.cpp
  thread.cpp)
