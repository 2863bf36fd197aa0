(test "a switch follows clicks and Space, and can disable another"
  (setup (initial-location "/#controls"))
  (steps
    (expect-checked (role switch :name "Notifications") true)
    (check (role switch :name "Weekly digest"))
    (expect-checked (label "Weekly digest") true)
    (real-click (label "Notifications"))
    (expect-checked (label "Notifications") false)
    (expect-disabled (label "Weekly digest") true)
    (press "Space")
    (expect-checked (label "Notifications") true)
    (uncheck (label "Weekly digest"))
    (expect-checked (label "Weekly digest") false)))
