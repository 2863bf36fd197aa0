(test "a draft comes back, is saved as it changes, and can be thrown away"
  (setup (local-storage "checkout.draft" "{\"bags\":2,\"name\":\"Ada\",\"giftWrap\":true}"))
  (steps
    (expect-value (label "Name") "Ada")
    (expect-text (test-id "draft") "Your draft is saved on this device.")
    (fill (label "Email") " ada@ ")
    (expect-local-storage "checkout.draft"
      "{\"bags\":2,\"name\":\"Ada\",\"email\":\"ada@\",\"street\":\"\",\"town\":\"\",\"postcode\":\"\",\"shipping\":\"post\",\"phone\":\"\"}")

    (real-click (role button :name "Start again"))
    (expect-value (label "Bags of coffee") "1")
    (expect-value (label "Email") "")
    (expect-no-attr (label "Email") aria-invalid)
    (expect-absent (role button :name "Start again"))
    (expect-local-storage "checkout.draft"
      "{\"bags\":1,\"name\":\"\",\"email\":\"\",\"street\":\"\",\"town\":\"\",\"postcode\":\"\",\"shipping\":\"post\",\"phone\":\"\"}")))
