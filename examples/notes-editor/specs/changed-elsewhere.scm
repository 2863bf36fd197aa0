(test "Save leaves an unedited file alone, and asks before it overwrites another program's work"
  (steps
    (press "ctrl+o")
    (resolve-file-choice "open" (chosen "/home/a/plan.txt"))
    (resolve-file-read "open" :path "/home/a/plan.txt" :text "a\nb\r\n")
    (press "ctrl+s")
    (expect-pending-task "save" 0)

    (fill (label "Note") "Mine")
    (press "ctrl+s")
    (resolve-file-read "save" :path "/home/a/plan.txt" :text "Theirs")
    (expect-visible (role alertdialog :name "Overwrite plan.txt?"))
    (click (role button :name "Cancel"))
    (expect-pending-task "save" 0)
    (expect-text (role status) "Edited")

    (request-window-close)
    (press "Enter")
    (resolve-file-read "save" :path "/home/a/plan.txt" :text "Theirs")
    (click (role button :name "Overwrite"))
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 4)
    (expect-window-closed true)))
