(test "a splitter follows the keys along its axis"
  (setup (initial-location "/#structure"))
  (steps
    (expect-attr (role separator :name "Folders") aria-orientation "vertical")
    (real-click (role separator :name "Folders"))
    (press "ArrowRight")
    (press "shift+ArrowRight")
    (press "ArrowDown")
    (expect-attr (role separator :name "Folders") aria-valuenow "42")

    (press "Tab")
    (expect-focused (role separator :name "Message"))
    (press "ArrowUp")
    (press "Enter")
    (expect-attr (role separator :name "Message") aria-valuenow "0")
    (press "Enter")
    (expect-attr (role separator :name "Message") aria-valuenow "48")
    (press "End")
    (expect-attr (role separator :name "Message") aria-valuenow "100")))
