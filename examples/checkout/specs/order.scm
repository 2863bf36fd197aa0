(test "an order is sent once, and its draft is then cleared"
  (setup
    (local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}"))
  (steps
    (click (role button :name "Continue"))
    (click (role button :name "Continue"))
    (fill (label "Card number") "4242424242424242")
    (fill (label "Expiry") "8/29")
    (fill (label "Security code") "123")
    (check (label "I accept the terms of sale"))
    (real-click (role button :name "Pay"))
    (expect-request "place-order" :method "POST" :url "api/orders" :body
      "{\"order\":{\"bags\":1,\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\",\"shipping\":\"post\",\"phone\":\"\"},\"card\":{\"number\":\"4242424242424242\",\"expiry\":{\"month\":8,\"year\":2029},\"code\":\"123\"}}")
    (expect-disabled (role button :name "Paying…") true)
    (expect-disabled (role button :name "Back") true)
    (submit (label "Expiry"))
    (expect-canceled-task "place-order" 0)

    (resolve-http "place-order" :status 201 :body "{\"reference\": \"W-7\"}")
    (expect-focused (role heading :name "Thank you"))
    (expect-text (test-id "receipt") "Your order is placed. Its reference is W-7.")
    (expect-local-storage "checkout.draft"
      "{\"bags\":1,\"name\":\"\",\"email\":\"\",\"street\":\"\",\"town\":\"\",\"postcode\":\"\",\"shipping\":\"post\",\"phone\":\"\"}")

    (click (role button :name "Order again"))
    (expect-value (label "Name") "")))
