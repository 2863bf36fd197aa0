(test "radio buttons and segments are one stop each, and follow the arrows"
  (setup (initial-location "/#controls"))
  (steps
    (expect-checked (within (role radiogroup :name "Plan") (label "Team, $120")) true)
    (real-click (within (role radiogroup :name "Billing") (role radio :name "Yearly")))
    (expect-checked (label "Monthly") false)
    (press "Tab")
    (expect-focused (role radio :name "Team, $1,200"))
    ; The last plan is disabled.
    (press "ArrowDown")
    (expect-checked (label "Free") true)
    (press "shift+Tab")
    (press "ArrowLeft")
    (expect-checked (label "Monthly") true)
    (check (label "Team, $120"))
    (expect-checked (label "Free") false)))
