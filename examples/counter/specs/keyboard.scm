(test "it works without a pointer"
  (steps
    (press "Tab")
    (expect-focused (role button :name "Decrement"))
    (press "Enter")
    (press "Enter")
    (expect-text (test-id "count") "-2")))
