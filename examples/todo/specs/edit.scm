(test "an edit is saved by Enter or by leaving, and dropped by Escape"
  (steps
    (fill (label "New todo") "Buy milk")
    (press "Enter")
    (double-click (test-id "title"))
    (expect-focused (label "Edit todo"))
    (expect-absent (role button :name "Delete"))
    (expect-value (label "Edit todo") "Buy milk")
    (fill (label "Edit todo") " Buy bread ")
    (press "Enter")
    (expect-text (test-id "title") "Buy bread")
    (expect-visible (role checkbox :name "Buy bread"))

    (double-click (test-id "title"))
    (fill (label "Edit todo") "Buy a yacht")
    (press "Escape")
    (expect-text (test-id "title") "Buy bread")

    (double-click (test-id "title"))
    (fill (label "Edit todo") "Buy eggs")
    (blur (label "Edit todo"))
    (expect-text (test-id "title") "Buy eggs")))
