(test "branches come and go, and a boundary's region is retried"
  (steps
    (check (label "Open the book"))
    (expect-absent (text "The book is shut"))
    (click (role button :name "Spill"))
    (expect-visible (text "The page is too sticky to read"))
    (expect-absent (test-id "recipe"))
    (expect-pending-task "recipe" 0)
    (click (role button :name "Wipe"))
    (expect-text (test-id "recipe") "Looking through the book")
    (uncheck (label "Open the book"))
    (expect-visible (text "The book is shut"))))
