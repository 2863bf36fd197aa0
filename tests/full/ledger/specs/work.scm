(test "background work has files too, and fails with what it throws"
  (steps
    (fill (label "Amount") "42")
    (click (role button :name "Audit elsewhere"))
    (settle)
    (expect-text (test-id "audit") "journal: 3 bytes, total 42, removed")
    (fill (label "Amount") "some")
    (click (role button :name "Audit elsewhere"))
    (settle)
    (expect-text (test-id "audit") "the work threw: 'some' is not an amount")))
