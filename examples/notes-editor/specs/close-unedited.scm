(test "with no changes, the window closes at once"
  (steps
    (fill (label "Note") "Draft")
    (fill (label "Note") "")
    (request-window-close)
    (expect-window-closed true)))
