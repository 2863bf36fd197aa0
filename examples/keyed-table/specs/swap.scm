(test "a swap among 10,000 rows visits only those two"
  (steps
    (click (role button :name "Create 10,000 rows"))
    (mark-metrics)
    (click (role button :name "Swap Rows"))
    (expect-text (within (nth 2 (role row)) (nth 1 (role cell))) "999")
    (expect-text (within (nth 999 (role row)) (nth 1 (role cell))) "2")
    (expect-metric-delta rows_visited 2)
    (expect-metric-delta rows_moved 2)
    (expect-metric-delta rows_created 0)
    (expect-metric-delta patches_emitted 2)))
