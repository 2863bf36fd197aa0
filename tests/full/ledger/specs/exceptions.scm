(test "the app catches what its library throws, and the library's lock is released"
  (steps
    (fill (label "Amount") "plenty")
    (press "Enter")
    (expect-text (test-id "status") "'plenty' is not an amount")
    (fill (label "Amount") "-5")
    (press "Enter")
    (expect-text (test-id "status") "0 in, 1 out")))
