weft_module(desktop
  SOURCES
    agenda.cpp run.cpp shown_app.cpp shown_window.cpp window_services.cpp
    gtk/chooser.cpp gtk/clipboard.cpp gtk/color_scheme.cpp gtk/icon.cpp gtk/keyboard.cpp
    gtk/keys.cpp gtk/pane.cpp gtk/platform.cpp gtk/pointer.cpp
  USES screen system)
target_link_libraries(weft_desktop PRIVATE PkgConfig::weft_gtk)
