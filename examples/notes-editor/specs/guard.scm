(test "New and Open ask about changes, which stay until something replaces them"
  (steps
    (fill (label "Note") "Draft")
    (click (role button :name "New"))
    (expect-focused (within (role alertdialog) (role button :name "Save")))
    (press "Escape")
    (expect-absent (role alertdialog))
    (expect-focused (label "Note"))
    (expect-value (label "Note") "Draft")

    (click (role button :name "Open"))
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (canceled))
    (expect-value (label "Note") "Draft")
    (expect-text (role status) "Edited")

    (click (role button :name "New"))
    (click (role button :name "Discard"))
    (expect-value (label "Note") "")
    (expect-text (role status) "New")))
