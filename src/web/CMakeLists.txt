weft_module(web SOURCES boundary.cpp stdio.cpp USES view)
