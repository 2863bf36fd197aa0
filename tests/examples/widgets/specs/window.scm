(test "a window takes the focus, shares the app's state, and has shortcuts of its own"
  (steps
    (press "ctrl+s")
    (expect-text (test-id "saves") "Saves: 1")
    (click (role button :name "Details"))
    (expect-focused (label "Name"))
    (fill (label "Name") "Grace")
    (expect-visible (role dialog :name "About Grace"))
    (expect-box (label "Name") :width 288)
    (press "ctrl+s")
    (expect-value (label "Name") "Saved")
    (expect-text (test-id "saves") "Saves: 1")
    (click (role button :name "Done"))
    (expect-absent (role dialog))))
