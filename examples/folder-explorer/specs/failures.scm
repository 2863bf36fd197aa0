(test "what cannot be chosen, listed, shown or opened says why"
  (steps
    (click (role button :name "Choose a folder"))
    (resolve-file-choice "errand" (canceled))
    (expect-absent (role alert))
    (click (role button :name "Choose a folder"))
    (resolve-file-choice "errand" (chosen "/a"))
    (resolve-file-directory "children" :path "/a" :entries ((directory "/a/Zoo" 0) (directory "/a/locked" 0)))
    (expect-text (nth 2 (role treeitem)) "locked")
    (resolve-file-directory "list" :path "/a" :entries ((file "/a/cat.png" 900)))

    (real-click (role gridcell :name "cat.png"))
    (reject-file "preview" :kind invalid-utf8 :detail "/a/cat.png")
    (expect-visible (text "It is not text, so there is no preview."))
    (click (role button :name "Open"))
    (reject-file "errand" :kind io :detail "no app opens it")
    (expect-text (role alert) "io: no app opens it")

    (real-click (role treeitem :name "locked"))
    (reject-file "list" :kind permission-denied :detail "/a/locked")
    (expect-visible (text "Could not read this folder. permission-denied: /a/locked"))
    (expect-visible (text "Select a file to see it here."))))
