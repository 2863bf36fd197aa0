(test "the filter is in the address, and so in the history"
  (setup
    (initial-location "/#/completed")
    (local-storage "todos" "[{\"title\":\"Buy milk\"},{\"title\":\"Walk\",\"done\":true}]"))
  (steps
    (expect-text (test-id "title") "Walk")
    (real-click (role link :name "Active"))
    (expect-current-location "/#/active")
    (expect-document-title "Active todos")
    (expect-text (test-id "title") "Buy milk")
    (history-back)
    (expect-attr (role link :name "Completed") aria-current "true")
    (expect-text (test-id "title") "Walk")
    (navigate "/")
    (expect-attr (role link :name "All") aria-current "true")
    (expect-count (test-id "todo") 2)))
