(test "the window has a size, and closes when the app agrees"
  (setup (initial-location "/boxes"))
  (steps
    ; A scroll bar takes no width.
    (expect-box (test-id "top") :x 8 :y 0 :width 1264 :height 200)
    (resize 500 400)
    (expect-box (test-id "top") :width 484)
    (scroll (test-id "list") 250)
    (expect-in-view (test-id "bottom"))
    (request-window-close)
    (expect-window-closed false)
    (click (text "quit"))
    (expect-window-closed true)))
