(test "a card is tidied and checked, and never stored"
  (setup
    (local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}"))
  (steps
    (click (role button :name "Continue"))
    (click (role button :name "Continue"))
    (fill (label "Card number") "4242-4242-4242-4243")
    (fill (label "Expiry") "13/29")
    (fill (label "Security code") "12")
    (click (role button :name "Pay"))
    (expect-value (label "Card number") "4242 4242 4242 4243")
    (expect-visible (text "Check the number for a slip"))
    (expect-visible (text "Enter it as MM/YY"))
    (expect-visible (text "Enter 3 or 4 digits"))
    (expect-visible (text "Accept them to order"))
    (expect-pending-task "place-order" 0)

    (fill (label "Expiry") "0829")
    (blur (label "Expiry"))
    (expect-value (label "Expiry") "08/29")
    (expect-local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}")))
