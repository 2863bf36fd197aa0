(test "the first save asks where, the next does not, and Save as does"
  (steps
    (type "One")
    (expect-document-title "• Untitled.txt – Notes")
    (press "ctrl+s")
    (resolve-file-choice "save" (chosen "/home/a/plan.txt"))
    (expect-file-write "save" :path "/home/a/plan.txt" :text "One")
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 3)
    (expect-document-title "plan.txt – Notes")

    ; The shortcut needs no focus.
    (type "\nTwo")
    (blur (label "Note"))
    (press "ctrl+s")
    (resolve-file-read "save" :path "/home/a/plan.txt" :text "One")
    (expect-file-write "save" :path "/home/a/plan.txt" :text "One\nTwo")
    (resolve-file-write "save" :path "/home/a/plan.txt" :bytes 7)

    (click (role button :name "Save as"))
    (resolve-file-choice "save" (chosen "/home/a/copy.txt"))
    (resolve-file-write "save" :path "/home/a/copy.txt" :bytes 7)
    (expect-document-title "copy.txt – Notes")))
