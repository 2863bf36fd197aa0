weft_add_app(counter SOURCES counter/main.cpp TITLE "Counter")
weft_add_app(todo SOURCES todo/main.cpp TITLE "Todos")
weft_add_app(keyed-table SOURCES keyed-table/main.cpp HOSTS web PAGE keyed-table/index.html)
if(WEFT_WEB)
  # The benchmark fixes this address, so it cannot be an asset's.
  set(sheet ${WEFT_SITES}/keyed-table/css/currentStyle.css)
  add_custom_command(OUTPUT ${sheet} DEPENDS keyed-table/style.css VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/keyed-table/style.css ${sheet})
  target_sources(keyed-table PRIVATE ${sheet})
endif()
weft_add_app(spreadsheet TITLE "Spreadsheet" SOURCES
  spreadsheet/editor.cpp spreadsheet/evaluate.cpp spreadsheet/main.cpp spreadsheet/parse.cpp
  spreadsheet/sheet.cpp spreadsheet/view.cpp)
weft_add_app(live-search SOURCES live-search/main.cpp TITLE "Constellations")
weft_add_app(checkout SOURCES checkout/card.cpp checkout/main.cpp TITLE "Checkout")
weft_add_app(activity-monitor TITLE "Activity monitor" SOURCES
  activity-monitor/log.cpp activity-monitor/main.cpp)
weft_add_app(folder-explorer SOURCES folder-explorer/main.cpp TITLE "Folders")
weft_add_app(notes-editor SOURCES notes-editor/main.cpp TITLE "Notes")
weft_add_app(task-board TITLE "Task board" SOURCES
  task-board/board.cpp task-board/columns.cpp task-board/document.cpp task-board/main.cpp)
weft_add_app(gallery TITLE "Weft gallery" SOURCES
  gallery/charts.cpp gallery/content.cpp gallery/controls.cpp gallery/data.cpp gallery/main.cpp
  gallery/menus.cpp gallery/motion.cpp gallery/overlays.cpp gallery/structure.cpp)
