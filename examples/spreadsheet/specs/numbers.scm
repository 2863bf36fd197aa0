(test "a number is rounded to fit its cell, and keeps its size"
  (steps
    (real-click (test-id "E1"))
    (type "=2/3")
    (press "Enter")
    (type "=-1/3e12")
    (press "Enter")
    (type "99999999999")
    (press "Enter")
    (expect-text (test-id "E1") "0.66666667")
    (expect-text (test-id "E2") "-3.333e-13")
    (expect-text (test-id "E3") "1e11")))
