# The web host, in Chromium.
weft_add_app(scenes HOSTS web TITLE "Scenes; <all> & sundry" SOURCES
  scenes/main.cpp scenes/events.cpp scenes/fields.cpp scenes/runtime.cpp scenes/tree.cpp)
weft_add_app(ticker HOSTS web SOURCES services/ticker.cpp)
