(test "a move wakes only the cell that it leaves and the cell that it reaches"
  (steps
    (expect-attr (test-id "A1") aria-selected "true")
    (mark-metrics)
    (press "ArrowDown")
    (expect-attr (test-id "A1") aria-selected "false")
    (expect-attr (test-id "A2") aria-selected "true")
    ; Two cells of the 2,600, and their row headers. The rest are the selectors, the formula bar,
    ; the status line, the focus and the ring.
    (expect-metric-delta-at-most effect_runs 17)
    ; Which cell is selected, and which is being edited. No value is recomputed.
    (expect-metric-delta-at-most derived_calls 2)))
