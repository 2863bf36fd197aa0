(test "an edit recomputes only the cells that depend on it"
  (steps
    (real-click (test-id "B4"))
    (fill (label "Formula") "1")
    (mark-metrics)
    (blur (label "Formula"))
    (expect-text (test-id "D10") "7.5")
    ; B4 itself, then D4, B8, D7, D8 and D10.
    (expect-metric-delta derived_calls 6)
    ; A text and a style for each but B8 and D8, whose values stand; and the status line.
    (expect-metric-delta-at-most effect_runs 9)))
