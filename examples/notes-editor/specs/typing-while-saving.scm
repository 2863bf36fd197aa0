(test "what is typed during a save is still unsaved, so the question comes again"
  (steps
    (type "One")
    (click (role button :name "New"))
    (click (within (role alertdialog) (role button :name "Save")))
    (resolve-file-choice "save" (chosen "/home/a/plan.txt"))
    (expect-text (role status) "Saving…")
    (type " two")
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 3)
    (expect-visible (role heading :name "Save the changes to plan.txt?"))
    (press "ctrl+s")
    (expect-file-write "save" :path "/home/a/plan.txt" :text "One two")
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 7)
    (expect-value (label "Note") "")))
