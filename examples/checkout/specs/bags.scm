(test "the total follows the bags, and text that is no number stays as typed"
  (steps
    (expect-text (test-id "total") "£12.50")
    (fill (label "Bags of coffee") "3")
    (expect-text (test-id "total") "£31.50")

    (fill (label "Bags of coffee") "four")
    (blur (label "Bags of coffee"))
    (expect-value (label "Bags of coffee") "four")
    (expect-visible (text "Enter a whole number"))
    (expect-text (test-id "total") "£31.50")

    (fill (label "Bags of coffee") "2000000000")
    (expect-visible (text "Order from 1 to 10"))))
