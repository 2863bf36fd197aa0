(test "a draft that cannot be read is reported and set aside"
  (setup (local-storage "checkout.draft" "{\"bags\":"))
  (steps
    (expect-text (test-id "draft") "Your draft could not be kept on this device.")
    (fill (label "Name") "Ada")
    (expect-text (test-id "draft") "Your draft is saved on this device.")
    (expect-local-storage "checkout.draft.damaged" "{\"bags\":")))
