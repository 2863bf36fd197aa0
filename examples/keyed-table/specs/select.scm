(test "selecting one of 10,000 rows wakes only it and the row that was selected"
  (steps
    (click (role button :name "Create 10,000 rows"))
    (click (within (nth 1 (role row)) (text "inexpensive white house")))
    (expect-attr (nth 1 (role row)) class "danger")
    (mark-metrics)
    (click (within (nth 2 (role row)) (text "easy black cookie")))
    (expect-attr (nth 2 (role row)) class "danger")
    (expect-metric-delta effect_runs 3) ; the selector, and two classes
    (expect-metric-delta rows_visited 0)
    (expect-metric-delta patches_emitted 2)))
