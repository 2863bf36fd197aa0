target_sources(weft_widgets PRIVATE
  code_editor.cpp code_edits.cpp code_lines.cpp code_spans.cpp highlight_cpp.cpp highlight_json.cpp
  markdown.cpp markdown_blocks.cpp markdown_inlines.cpp markdown_links.cpp rich_text.cpp)
