(test "each pointer step sends its events"
  (steps
    (pointer-enter (text "pad"))
    (pointer-down (text "pad"))
    (pointer-up (text "pad"))
    (pointer-leave (text "pad"))
    (click (text "pad"))
    (expect-text (test-id "log") "pointerenter;pointerdown;pointerup;click;pointerleave;click;")))
