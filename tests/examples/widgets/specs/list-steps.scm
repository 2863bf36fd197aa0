(test "a small scroll keeps the rows that stay in view"
  (steps
    (expect-in-view (text "Row 0"))
    (expect-absent (text "Row 20"))
    (click (role button :name "Middle"))
    (expect-in-view (text "Row 50000000"))
    (mark-metrics)
    (scroll (label "Rows") 64)
    (expect-in-view (text "Row 50000002"))
    (expect-metric-delta rows_created 2)
    (expect-metric-delta rows_removed 2)
    (expect-metric-delta rows_moved 0)
    (click (nth 4 (role button :name "Pick")))
    (expect-text (test-id "picked") "50000002")))
