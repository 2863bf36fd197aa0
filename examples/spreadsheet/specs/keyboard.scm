(test "a cell is edited, in place and in the formula bar, without a pointer"
  (steps
    (press "ArrowDown")
    (press "ArrowRight")
    (type "=6*7\n")
    (expect-text (test-id "D2") "168")
    (press "Home")
    (press "shift+Tab")
    (press "ctrl+a")
    (type "Brie\n")
    (expect-text (test-id "A3") "Brie")))
