(test "the keyboard leads to another page"
  (steps
    (expect-visible (role heading :name "Controls"))
    (press "Tab")
    (press "Tab")
    (press "Enter")
    (expect-attr (role link :name "Overlays") aria-current "true")
    (expect-visible (role heading :name "Overlays"))))
