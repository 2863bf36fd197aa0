weft_test(document
  SOURCES
    accessibility_test.cpp events_test.cpp forms_test.cpp input_test.cpp model_test.cpp
    patches_test.cpp rig.cpp viewer_test.cpp
  USES document heap_meter)
