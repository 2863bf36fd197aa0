(test "the list takes the focus from a row that scrolls away"
  (steps
    (focus (nth 1 (role button :name "Pick")))
    (scroll (label "Rows") 32)
    (expect-focused (nth 1 (role button :name "Pick")))
    (scroll (label "Rows") 320)
    (expect-focused (role list :name "Rows"))))
