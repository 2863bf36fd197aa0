(test "a todo edited to nothing is removed"
  (steps
    (fill (label "New todo") "Buy milk")
    (press "Enter")
    (double-click (test-id "title"))
    (fill (label "Edit todo") " ")
    (press "Enter")
    (expect-absent (test-id "todo"))))
