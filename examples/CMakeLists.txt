weft_add_app(counter SOURCES counter/main.cpp TITLE "Counter")
weft_add_app(todo SOURCES todo/main.cpp TITLE "Todos")
weft_add_app(keyed-table SOURCES keyed-table/main.cpp HOSTS web PAGE keyed-table/index.html)
