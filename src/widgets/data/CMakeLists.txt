target_sources(weft_widgets PRIVATE
  row_heights.cpp row_window.cpp sort.cpp table.cpp table_state.cpp tree.cpp tree_rows.cpp
  virtual_list.cpp)
