find_package(PkgConfig REQUIRED)
pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0>=3.24)

weft_module(desktop
  SOURCES
    agenda.cpp run.cpp shown_app.cpp shown_window.cpp window_services.cpp
    gtk/chooser.cpp gtk/clipboard.cpp gtk/color_scheme.cpp gtk/keyboard.cpp gtk/keys.cpp
    gtk/pane.cpp gtk/platform.cpp gtk/pointer.cpp
  USES screen system)
target_link_libraries(weft_desktop PRIVATE PkgConfig::gtk)
