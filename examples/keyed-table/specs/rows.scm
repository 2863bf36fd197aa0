(test "rows are created, appended, replaced and cleared, leaving nothing"
  (steps
    (mark-metrics)
    (click (role button :name "Create 1,000 rows"))
    (click (role button :name "Append 1,000 rows"))
    (expect-count (role row) 2000)
    (expect-text (within (nth 2000 (role row)) (nth 1 (role cell))) "2000")
    (click (role button :name "Create 1,000 rows"))
    (expect-count (role row) 1000)
    (expect-text (within (nth 1 (role row)) (nth 1 (role cell))) "2001")
    (click (role button :name "Clear"))
    (expect-absent (role row))
    (expect-metric-delta retained_bytes_delta 0)))
