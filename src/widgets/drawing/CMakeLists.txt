target_sources(weft_widgets PRIVATE
  axis.cpp bar_chart.cpp canvas.cpp chart.cpp chart_axes.cpp chart_model.cpp chart_slider.cpp
  chart_table.cpp line_chart.cpp path.cpp)
