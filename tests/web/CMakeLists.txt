# The web host, in Chromium.
weft_add_app(scenes HOSTS web TITLE "Scenes; <all> & sundry" SOURCES
  scenes/main.cpp scenes/events.cpp scenes/fields.cpp scenes/runtime.cpp scenes/tree.cpp)
weft_add_app(ticker HOSTS web SOURCES services/ticker.cpp)
weft_add_app(probe HOSTS web BASE_PATH /probe/ SCRIPT services/script.js SOURCES
  services/main.cpp services/scripts.cpp services/work.cpp services/world.cpp)
weft_add_app(sampler SOURCES ../examples/widgets/main.cpp)
