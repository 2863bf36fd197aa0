(test "a courier needs a phone number, and the post does not"
  (setup
    (local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}"))
  (steps
    (click (role button :name "Continue"))
    (check (role radio :name "Courier · £8.50"))
    (expect-text (test-id "total") "£18.00")
    (click (role button :name "Continue"))
    (expect-focused (label "Phone"))
    (expect-visible (text "The courier needs a number to ring"))

    (check (role radio :name "Post · £3.00"))
    (expect-no-attr (label "Phone") aria-invalid)
    (click (role button :name "Continue"))
    (expect-visible (label "Card number"))))
