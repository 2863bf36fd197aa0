(test "a new value among 10,000 rows visits one"
  (steps
    (mark-metrics)
    (click (role button :name "Set"))
    (expect-text (nth 5001 (role listitem)) "changed")
    (expect-metric-delta rows_visited 1)
    (expect-metric-delta effect_runs 1)
    (expect-metric-delta patches_emitted 1)))
