(test "rows are added, moved, changed and removed"
  (steps
    (click (role button :name "Add"))
    (click (role button :name "Reverse"))
    (expect-text (test-id "shelf")
      "1. Damson cheese, last year's;2. Pickled walnuts in port;3. Seville orange marmalade;")
    (click (role button :name "Rename"))
    (click (role button :name "Take"))
    (expect-text (test-id "shelf")
      "1. Damson cheese, last year's (opened);2. Seville orange marmalade;")))
