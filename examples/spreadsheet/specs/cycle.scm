(test "a cycle shows on each cell in it or fed by it, until it is broken"
  (steps
    (real-click (test-id "B2"))
    (type "=D7")
    (press "Enter")
    (expect-text (test-id "B2") "#CYCLE!")
    (expect-text (test-id "D2") "#CYCLE!")
    (expect-text (test-id "D7") "#CYCLE!")
    (expect-text (test-id "D10") "#CYCLE!")
    (expect-text (test-id "D3") "12.5")

    (real-click (test-id "D2"))
    (type "1")
    (press "Enter")
    (expect-absent (text "#CYCLE!"))
    (expect-text (test-id "B2") "30")
    (expect-text (test-id "D10") "5")))
