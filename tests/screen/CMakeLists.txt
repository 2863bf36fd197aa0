weft_test(screen
  SOURCES field_test.cpp incremental_test.cpp paint_test.cpp pointer_test.cpp rig.cpp selection_test.cpp
  USES screen widgets)
# Under the sanitizers the few trees are enough.
set_tests_properties(screen PROPERTIES ENVIRONMENT GTEST_FILTER=-*OnManyTrees)
