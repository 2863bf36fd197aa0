(test "a chosen file is shown, and cannot be edited while it loads"
  (steps
    (expect-focused (label "Note"))
    (expect-document-title "Untitled.txt – Notes")
    (press "ctrl+o")
    (resolve-file-choice "open" (chosen "/home/a/plan.txt"))
    (expect-text (role status) "Opening…")
    (expect-attr (label "Note") readonly "")
    (resolve-file-read "open" :path "/home/a/plan.txt" :text "Step one\nStep two")
    (expect-value (label "Note") "Step one\nStep two")
    (expect-text (test-id "lines") "2 lines")
    (expect-text (role status) "Saved")
    (expect-document-title "plan.txt – Notes")

    ; The caret is at the start.
    (type "1. ")
    (expect-value (label "Note") "1. Step one\nStep two")))
