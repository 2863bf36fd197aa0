(test "the navigation leads to each page"
  (steps
    (expect-visible (role heading :name "Controls"))
    (click (role link :name "Charts"))
    (expect-attr (role link :name "Charts") aria-current "true")
    (expect-visible (role heading :name "Charts"))))
