(test "the window stays open until the board's changes are on the disk"
  (steps
    ; A card that is still being written is a change too.
    (click (role button :name "Add to Done"))
    (fill (label "Notes") "Half a thought")
    (request-window-close)
    (click (within (role alertdialog) (role button :name "Cancel")))
    (expect-text (role listitem :name "Untitled") "UntitledHalf a thought")
    (press "ctrl+z")

    (click (role button :name "Delete Tidy the icons"))
    (request-window-close)
    (press "Escape")
    (expect-absent (role alertdialog))

    (request-window-close)
    (press "Enter")
    (resolve-file-choice "save" (chosen "/etc/a.json"))
    (reject-file "save" :kind permission-denied :detail "/etc/a.json")
    (expect-visible (text "Could not save the board. permission-denied: /etc/a.json"))
    (expect-window-closed false)

    ; What is changed during a write is not in it.
    (press "ctrl+shift+s")
    (resolve-file-choice "save" (chosen "/home/a.json"))
    (click (role button :name "Delete Speed up search"))
    (resolve-file-write "save" :path "/home/a.json" :bytes 436)
    (expect-document-title "• a.json – Task board")

    (request-window-close)
    (click (within (role alertdialog) (role button :name "Save")))
    (expect-window-closed false)
    (resolve-file-write "save" :path "/home/a.json" :bytes 353)
    (expect-window-closed true)))
