(test "a click writes one text, and an idle reset writes nothing"
  (steps
    (mark-metrics)
    (click (role button :name "Reset"))
    (expect-metric-delta patches_emitted 0)
    (click (role button :name "Increment"))
    (expect-metric-delta patches_emitted 1)
    (expect-text (test-id "count") "1")
    (expect-updates (test-id "count") 1)))
