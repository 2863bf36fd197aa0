(test "a todo is added, edited, completed and deleted without a pointer"
  (steps
    (type "Buy milk\n")
    (press "Tab")
    (press "Tab")
    (press "F2")
    (expect-focused (label "Edit todo"))
    (type " and eggs\n")
    (expect-focused (role checkbox :name "Buy milk and eggs"))
    (type " ")
    (expect-text (test-id "left") "0 items left")
    (press "Tab")
    (press "Enter")
    (expect-absent (test-id "todo"))))
