(test "it opens on a worked sheet, in a grid with headers"
  (steps
    (expect-focused (role grid :name "Sheet"))
    (expect-count (role gridcell) 2600)
    (expect-count (role rowheader) 100)
    (expect-visible (role columnheader :name "Z"))
    (expect-value (label "Formula") "Picnic")
    (expect-text (test-id "D7") "39")
    (expect-text (test-id "D10") "6.5")))
