(test "a list follows its tail until the user scrolls up, and again from its end"
  (setup (initial-location "/#data"))
  (steps
    (resize 1280 900)
    (expect-in-view (text "No. 5000"))
    (click (role button :name "Add a message"))
    (expect-in-view (text "No. 5001"))

    (scroll (label "Messages") -900)
    (expect-checked (role switch :name "Follow") false)
    (click (role button :name "Add a message"))
    (expect-absent (text "No. 5002"))

    (focus (label "Messages"))
    (press "Home")
    (expect-in-view (text "No. 1"))
    (press "End")
    (expect-in-view (text "No. 5002"))
    (expect-checked (role switch :name "Follow") true)

    (uncheck (role switch :name "Follow"))
    (scroll (label "Messages") -900)
    (scroll (label "Messages") 5000)
    (expect-checked (role switch :name "Follow") true)))
