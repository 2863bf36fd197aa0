(test "an order is placed without a pointer"
  (setup
    (local-storage "checkout.draft"
      "{\"name\":\"Ada\",\"email\":\"a@b.c\",\"street\":\"1 Row\",\"town\":\"Ely\",\"postcode\":\"CB7\"}"))
  (steps
    (press "Tab")
    (press "Enter")
    (press "Tab")
    (press "Enter")
    (press "Tab")
    (type "4242424242424242")
    (press "Tab")
    (type "8/29")
    (press "Tab")
    (type "123")
    (press "Tab")
    (type " ")
    (press "Enter")
    (resolve-http "place-order" :status 201 :body "{\"reference\": \"W-7\"}")
    (expect-focused (role heading :name "Thank you"))))
