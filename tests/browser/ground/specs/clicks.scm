(test "double and right clicks, drags, scrolls and custom events"
  (steps
    (double-click (text "pad"))
    (expect-focused (text "pad"))
    (scroll (text "pad") 10)
    (custom-event (text "pad") "ping" "")
    (drag (text "pad") (text "goal"))
    (expect-text (test-id "log")
      "pointerenter;pointerdown;pointerup;click;pointerdown;pointerup;click;dblclick;wheel;ping;pointerdown;pointerleave;pointerup;")))
