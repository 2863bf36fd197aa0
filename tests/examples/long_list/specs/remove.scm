(test "a removal among 10,000 rows visits one"
  (steps
    (mark-metrics)
    (click (role button :name "Remove"))
    (expect-text (nth 5001 (role listitem)) "5001")
    (expect-metric-delta rows_visited 1)
    (expect-metric-delta rows_removed 1)
    (expect-metric-delta patches_emitted 1)))
