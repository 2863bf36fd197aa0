target_sources(weft_widgets PRIVATE
  cycle.cpp frames.cpp pursuit.cpp skeleton.cpp spinner.cpp spring.cpp transition.cpp tween.cpp)
