(test "an image keeps its proportions, and a wheel pans"
  (steps
    (expect-box (role img :name "A flag") :width 64 :height 32)
    (scroll (test-id "map") 30)
    (expect-text (test-id "view") "0, -30 at 1.00")))
