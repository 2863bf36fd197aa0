(test "a form shows its messages, and then submits"
  (steps
    (click (role button :name "Order"))
    (expect-visible (text "Say whom the jars are for"))
    (expect-focused (label "Name"))
    (fill (label "Name") "The village hall committee")
    (fill (label "Jars") "12")
    (press "Enter")
    (expect-text (test-id "receipt") "12 jars for The village hall committee")))
