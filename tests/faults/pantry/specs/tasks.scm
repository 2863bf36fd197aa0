(test "a task starts with its view, and its result is shown"
  (steps
    (check (label "Open the book"))
    (expect-pending-task "recipe" 1)
    (resolve-task "recipe" "\"Boil the fruit until it sets\"")
    (expect-text (test-id "recipe") "Boil the fruit until it sets")))
