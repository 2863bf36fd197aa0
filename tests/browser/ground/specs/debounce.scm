(test "a debounce waits on its value, and not on what else that reads"
  (setup (initial-location "/timers"))
  (steps
    (advance 70)
    (fill (label "draft") "a")
    (advance 50)
    (expect-text (test-id "log") "every@100;")
    (expect-text (test-id "settled") "a")))
