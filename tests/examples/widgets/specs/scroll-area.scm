(test "a scroll area takes the focus, and is scrolled by the user and by the app"
  (steps
    (focus (label "Message"))
    (press "Tab")
    (expect-focused (role region :name "Lines"))
    (scroll (label "Lines") 240)
    (expect-text (test-id "top") "240")
    (expect-in-view (text "Line 12"))
    (click (role button :name "Rewind"))
    (expect-text (test-id "top") "0")
    (expect-in-view (text "Line 1"))))
