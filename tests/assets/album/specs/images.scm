(test "pictures are found, whatever their names have in them"
  (steps
    (expect-count (role img) 3)
    (expect-box (role img :name "Logo") :width 60 :height 40)
    (expect-box (role img :name "Map") :width 48 :height 32)
    (expect-box (role img :name "Enlarged") :width 40 :height 40)))
