(test "both ends of 100 million rows can be reached, and the list can shrink while at its end"
  (steps
    (scroll (label "Rows") 5000000)
    (expect-in-view (text "Row 99999999"))
    (scroll (label "Rows") -5000000)
    (expect-in-view (text "Row 0"))
    (click (role button :name "Last"))
    (expect-in-view (text "Row 99999999"))
    (click (role button :name "Shorten"))
    (expect-in-view (text "Row 9"))
    (expect-absent (text "Row 10"))))
