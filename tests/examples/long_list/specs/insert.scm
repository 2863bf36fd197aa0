(test "an insertion among 10,000 rows visits one"
  (steps
    (mark-metrics)
    (click (role button :name "Insert"))
    (expect-text (nth 5001 (role listitem)) "new")
    (expect-metric-delta rows_visited 1)
    (expect-metric-delta rows_created 1)
    (expect-metric-delta rows_moved 0)))
