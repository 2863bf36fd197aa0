weft_test(drivers SOURCES locator_test.cpp step_test.cpp USES headless)
