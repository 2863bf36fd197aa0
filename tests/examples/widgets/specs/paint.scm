(test "an image keeps its proportions, a turned box is on its side, and a wheel pans"
  (steps
    (expect-box (role img :name "A flag") :width 64 :height 32)
    (expect-box (test-id "turned") :width 20 :height 40)
    (scroll (test-id "map") 30)
    (expect-text (test-id "view") "0, -30 at 1.00")))
