(test "animations follow the simulated clock, and jump for reduced motion"
  (setup (initial-location "/#motion") (initial-preference high-contrast true))
  (steps
    (expect-visible (role progressbar :name "Loading comments"))
    (expect-text (test-id "high-contrast") "High contrastOn")

    (click (role button :name "Move"))
    (expect-text (test-id "travelled") "0%")
    (advance 100)
    (expect-text (test-id "travelled") "25%")
    ; The spinner never ends, and settle does not wait for it.
    (settle)
    (expect-text (test-id "travelled") "100%")

    ; The notice is hidden as soon as it starts to leave, and can turn back.
    (uncheck (label "Show the notice"))
    (expect-absent (role note))
    (mark-metrics)
    (advance 32)
    (check (label "Show the notice"))
    (expect-visible (role note))
    (settle)
    (expect-metric-delta scopes_disposed 0)
    (uncheck (label "Show the notice"))
    (settle)
    (expect-metric-delta scopes_disposed 1)

    (click (role button :name "Move"))
    (advance 16)
    (set-preference reduced-motion true)
    (expect-text (test-id "reduced-motion") "Reduced motionOn")
    (expect-text (test-id "travelled") "0%")
    (click (role button :name "Move"))
    (expect-text (test-id "travelled") "100%")))
