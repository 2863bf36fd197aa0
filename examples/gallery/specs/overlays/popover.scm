(test "a popover takes the focus, and closes on Escape, or a press or the focus elsewhere"
  (setup (initial-location "/#overlays"))
  (steps
    (real-click (role button :name "Filter"))
    (expect-attr (role button :name "Filter") aria-expanded "true")
    (type "Ada")
    (real-click (label "Include drafts"))
    (expect-text (test-id "filter") "By Ada")
    (press "Escape")
    (expect-absent (role dialog))
    (expect-focused (role button :name "Filter"))

    (press "Enter")
    (press "Tab")
    (press "Tab")
    (expect-focused (role button :name "Undo"))
    (expect-absent (role dialog))

    (real-click (role button :name "Filter"))
    (real-click (role button :name "Filter"))
    (expect-absent (role dialog))
    (real-click (role button :name "Filter"))
    (real-click (role heading :name "Overlays"))
    (expect-absent (role dialog))

    ; Its button is now below the window and to the right of it.
    (real-click (role button :name "Filter"))
    (settle)
    (resize 200 100)
    (expect-box (role dialog :name "Filter") :y 8)
    (expect-in-view (label "Author"))))
