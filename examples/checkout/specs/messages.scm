(test "a message comes when a field is left, and goes as soon as it is mended"
  (steps
    (fill (label "Email") "ada")
    (expect-no-attr (label "Email") aria-invalid)
    (press "Tab")
    (expect-attr (label "Email") aria-invalid "true")
    (expect-visible (text "Enter an address like ada@example.com"))
    (expect-absent (text "Enter your name"))

    (fill (label "Email") "ada@example.com")
    (expect-no-attr (label "Email") aria-invalid)
    (expect-absent (text "Enter an address like ada@example.com"))))
