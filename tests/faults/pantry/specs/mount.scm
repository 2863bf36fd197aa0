(test "all of the first turn is shown"
  (steps
    (expect-text (test-id "shelf") "1. Seville orange marmalade;2. Pickled walnuts in port;")
    (expect-visible (text "The book is shut"))
    (expect-value (label "Jars") "1")))
