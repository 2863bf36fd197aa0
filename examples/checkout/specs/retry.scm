(test "each failure says what to do, and loses nothing"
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
    (reject-task "place-order" "connection reset")
    (expect-text (role alert) "We could not reach the shop. Check your connection.")
    (expect-focused (role button :name "Try again"))

    (press "Enter")
    (expect-absent (role alert))
    (resolve-http "place-order" :status 403 :body "{}")
    (expect-text (role alert) "That card was declined. Try another.")

    (click (role button :name "Try again"))
    (resolve-http "place-order" :status 200 :body "<!doctype html>")
    (expect-text (role alert) "Something went wrong at our end.")
    (expect-value (label "Security code") "123")

    (click (role button :name "Try again"))
    (resolve-http "place-order" :status 201 :body "{\"reference\": \"W-8\"}")
    (expect-visible (role heading :name "Thank you"))))
