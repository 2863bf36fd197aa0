(test "a chart gives its values to the keyboard and to screen readers, and a canvas redraws"
  (setup (initial-location "/#charts"))
  (steps
    (focus (role slider :name "Monthly visits"))
    (expect-attr (role slider :name "Monthly visits") aria-valuetext "Jan: Web 1,820, Desktop 940, Mobile 310")
    (press "ArrowLeft")
    (press "ArrowRight")
    (expect-attr (role slider :name "Monthly visits") aria-valuetext "Feb: Web 2,140, Desktop 1,010, Mobile 420")
    (press "End")
    (press "ArrowRight")
    (expect-attr (role slider :name "Monthly visits") aria-valuenow "11")

    (press "Tab")
    (expect-focused (role slider :name "Profit"))
    (expect-count (within (role table :name "Profit") (role row)) 5)
    (expect-visible (within (role table :name "Profit") (role cell :name "-9M")))

    ; So many points are summed up, and the one that stands out is not lost.
    (expect-visible (within (role table :name "Temperature") (role cell :name "26.5")))
    (focus (role slider :name "Temperature"))
    (press "PageUp")
    (expect-attr (role slider :name "Temperature") aria-valuenow "10000")

    (click (role button :name "Empty the bin"))
    (settle)
    (expect-text (role img :name "Storage is 38% full") "38%of 2 TB")))
