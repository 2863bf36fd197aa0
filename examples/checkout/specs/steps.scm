(test "going back keeps the order and forgets the card"
  (setup
    (local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}"))
  (steps
    (click (role button :name "Continue"))
    (expect-attr (text "Delivery") aria-current "step")
    (fill (label "Town") "Leeds")
    (click (role button :name "Continue"))
    (fill (label "Card number") "4242")
    (click (role button :name "Back"))
    (expect-value (label "Town") "Leeds")
    (click (role button :name "Continue"))
    (expect-value (label "Card number") "")))
