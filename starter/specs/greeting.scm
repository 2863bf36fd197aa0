(test "it greets you by name, and counts your waves"
  (steps
    (expect-text (role heading) "Hello, world!")
    (fill (label "Your name") "Ada")
    (expect-text (role heading) "Hello, Ada!")
    (click (role button :name "Wave"))
    (expect-text (test-id "waves") "Waves: 1")))
