; The widths are Chromium's, to the nearest pixel.
(test "the app's own fonts are picked and measured alike on every host"
  (steps
    (expect-text (test-id "words") "Unread")
    (expect-box (test-id "regular") :width 343)
    (expect-box (test-id "bold") :width 357)
    (expect-box (test-id "italic") :width 325)
    (expect-box (test-id "bold italic") :width 352)
    (expect-box (test-id "medium") :width 343)
    (expect-box (test-id "semibold") :width 357)
    (expect-box (test-id "light") :width 341)
    (expect-box (test-id "between") :width 341)
    (expect-box (test-id "slanted") :width 395)
    (expect-box (test-id "packed") :width 297)
    (expect-box (test-id "variable 250") :width 352)
    (expect-box (test-id "variable 830") :width 380)
    (expect-box (test-id "fallback") :width 136)))
