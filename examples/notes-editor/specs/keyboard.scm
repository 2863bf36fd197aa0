(test "a note is written, discarded and saved without a pointer"
  (steps
    (type "Draft")
    (press "ctrl+n")
    (press "shift+Tab")
    (press "shift+Tab")
    (expect-focused (role button :name "Discard"))
    (press "Enter")
    (type "Plan")
    (press "ctrl+s")
    (resolve-file-choice "save" (chosen "/home/a/plan.txt"))
    (expect-file-write "save" :path "/home/a/plan.txt" :text "Plan")))
