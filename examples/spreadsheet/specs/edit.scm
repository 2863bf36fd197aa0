(test "a double click or Enter edits a cell in place; leaving saves, and Escape does not"
  (steps
    (double-click (test-id "D2"))
    (expect-value (label "Edit D2") "=B2*C2")
    (type "+1")
    (press "ArrowLeft")
    (real-click (label "Edit D2"))
    (expect-focused (label "Edit D2"))
    (real-click (test-id "A3"))
    (expect-text (test-id "D2") "11")

    (press "Enter")
    (type "cake")
    (expect-value (label "Edit A3") "Cheesecake")
    (press "Escape")
    (expect-text (test-id "A3") "Cheese")
    (expect-value (label "Formula") "Cheese")
    (expect-focused (label "Sheet"))))
