(test "Continue shows every message, and goes to the first field that has one"
  (steps
    (real-click (role button :name "Continue"))
    (expect-visible (text "Enter your name"))
    (expect-visible (text "Enter your email address"))
    (expect-focused (label "Name"))
    (type "Ada\n")
    (expect-focused (label "Email"))
    (type "ada@example.com\n")
    (expect-focused (role heading :name "Where is it going?"))))
