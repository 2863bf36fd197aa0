(test "the window stays open until its changes are on the disk"
  (steps
    (fill (label "Note") "Draft")
    (request-window-close)
    (click (role button :name "Cancel"))
    (expect-window-closed false)

    (request-window-close)
    (click (within (role alertdialog) (role button :name "Save")))
    (resolve-file-choice "save" (chosen "/home/a/plan.txt"))
    (expect-window-closed false)
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 5)
    (expect-window-closed true)))
