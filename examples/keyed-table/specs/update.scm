(test "an update writes every tenth label, and nothing else"
  (steps
    (click (role button :name "Create 1,000 rows"))
    (mark-metrics)
    (click (role button :name "Update every 10th row"))
    (expect-visible (within (nth 1 (role row)) (text "inexpensive white house !!!")))
    (expect-updates (nth 11 (role row)) 1)
    (expect-updates (nth 12 (role row)) 0)
    (expect-metric-delta effect_runs 100)
    (expect-metric-delta patches_emitted 100)))
