(test "a failure is shown, and loses nothing"
  (steps
    (fill (label "Note") "Draft")
    (request-window-close)
    (press "Enter")
    (resolve-file-choice "save" (chosen "/etc/plan.txt"))
    (reject-file "save" :kind permission-denied :detail "/etc/plan.txt")
    (expect-text (role alert) "Could not save the file. permission-denied: /etc/plan.txt")
    (expect-window-closed false)
    (expect-document-title "• Untitled.txt – Notes")

    (click (role button :name "Open"))
    (click (role button :name "Discard"))
    (expect-absent (role alert))
    (resolve-file-choice "open" (chosen "/home/a/gone.txt"))
    (reject-file "open" :kind not-found :detail "/home/a/gone.txt")
    (expect-text (role alert) "Could not open the file. not-found: /home/a/gone.txt")
    (expect-value (label "Note") "Draft")))
