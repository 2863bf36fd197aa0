(test "Enter adds a trimmed todo, and never a blank one"
  (steps
    (expect-focused (label "New todo"))
    (expect-absent (test-id "left"))
    (type "  Buy milk ")
    (press "Enter")
    (expect-text (test-id "title") "Buy milk")
    (expect-value (label "New todo") "")
    (expect-text (test-id "left") "1 item left")
    (type "   ")
    (press "Enter")
    (expect-count (test-id "todo") 1)))
