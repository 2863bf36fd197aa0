weft_module(desktop_driver SOURCES aim.cpp desktop_driver.cpp offscreen.cpp
  USES document_driver screen system)

weft_module(tester SOURCES by.cpp tester.cpp USES desktop_driver)
target_link_libraries(weft_tester PUBLIC weft::heap_meter weft::widgets)
