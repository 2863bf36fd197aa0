(test "the formula bar edits the selected cell"
  (steps
    (real-click (test-id "E1"))
    (fill (label "Formula") "=-(1 + 2) * average(B2:B5) / COUNT(A1:D5)")
    (press "Enter")
    (expect-text (test-id "E1") "-0.6875")
    (expect-text (test-id "address") "E2")
    (fill (label "Formula") "=0.1+0.2")
    (real-click (test-id "E3"))
    (expect-text (test-id "E2") "0.3")
    (fill (label "Formula") "never mind")
    (press "Escape")
    (expect-text (test-id "E3") "")))
