weft_module(desktop
  SOURCES
    access.cpp access_actions.cpp agenda.cpp run.cpp shown_app.cpp shown_window.cpp
    window_services.cpp
    gtk/atk_bridge.cpp gtk/atk_interfaces.cpp gtk/atk_mapping.cpp gtk/atk_peer.cpp gtk/atk_text.cpp
    gtk/chooser.cpp gtk/clipboard.cpp gtk/color_scheme.cpp gtk/icon.cpp gtk/keyboard.cpp
    gtk/keys.cpp gtk/pane.cpp gtk/platform.cpp gtk/pointer.cpp
  USES screen system)
target_link_libraries(weft_desktop PRIVATE PkgConfig::weft_gtk)
