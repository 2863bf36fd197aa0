(test "a table is walked, sorted and resized by keyboard, and its header stays"
  (setup (initial-location "/#data"))
  (steps
    (expect-attr (role grid :name "Orders") aria-rowcount "1000001")
    (expect-attr (nth 3 (role row)) aria-selected "true")
    (focus (role grid))
    (press "ArrowDown")
    (press "Enter")
    (expect-text (test-id "opened") "Opened #3")
    (expect-attr (nth 4 (role row)) aria-rowindex "4")
    (expect-attr (nth 4 (role row)) aria-selected "true")

    (press "ctrl+End")
    (expect-in-view (role gridcell :name "#1000000"))
    (expect-in-view (role columnheader :name "Order"))
    (press "ctrl+Home")
    (press "ArrowUp")
    (expect-attr (role columnheader :name "Order") aria-sort "ascending")
    (expect-no-attr (role columnheader :name "City") aria-sort)
    (press "Enter")
    (expect-attr (role columnheader :name "Order") aria-sort "descending")
    (expect-text (nth 1 (role gridcell)) "#1000000")
    (press "shift+ArrowRight")
    (expect-box (role columnheader :name "Order") :width 136)
    (expect-box (nth 1 (role gridcell)) :width 136)

    (real-click (role columnheader :name "Order"))
    (double-click (role gridcell :name "#5"))
    (expect-text (test-id "opened") "Opened #5")

    ; In a narrow window the keyboard scrolls it sideways, and the header follows.
    (resize 640 720)
    (press "End")
    (expect-in-view (role columnheader :name "Total"))))
