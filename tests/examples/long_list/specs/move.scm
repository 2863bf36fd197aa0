(test "a move across 10,000 rows visits one"
  (steps
    (mark-metrics)
    (click (role button :name "Move"))
    (expect-text (nth 10000 (role listitem)) "0")
    (expect-metric-delta rows_visited 1)
    (expect-metric-delta rows_moved 1)
    (expect-metric-delta patches_emitted 1)))
