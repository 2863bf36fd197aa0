(test "a temporary file is written, renamed, listed, read and removed"
  (steps
    (fill (label "Amount") "120")
    (press "Enter")
    (fill (label "Amount") "-20")
    (press "Enter")
    (expect-text (test-id "status") "1 in, 1 out")
    (click (role button :name "Audit"))
    (expect-text (test-id "status") "journal: 8 bytes, total 100, removed")))
