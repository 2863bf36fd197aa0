(test "a text area takes lines, and a progress bar follows it to its end"
  (steps
    (expect-attr (role progressbar :name "Length") aria-valuenow "0")
    (real-click (label "Message"))
    (type "ab\ncd")
    (expect-text (test-id "echo") "ab\ncd")
    (expect-attr (role progressbar) aria-valuenow "25")
    (expect-box (role progressbar) :width 200 :height 8)
    (fill (label "Message") "a good deal more than twenty bytes")
    (expect-attr (role progressbar) aria-valuenow "100")

    ; The app writes a value, and selects from past its end back to its eighth byte.
    (press "ctrl+g")
    (type "Ada")
    (expect-value (label "Message") "¡Hola, Ada")))
