(test "Try again or Enter repeats a failed search, with the focus in the field"
  (setup (initial-location "/?q=lyre"))
  (steps
    (reject-task "search" "the connection was reset")
    (expect-text (test-id "reason") "the connection was reset")
    (real-click (role button :name "Try again"))
    (expect-absent (role alert))
    (expect-focused (label "Query"))

    (reject-task "search" "it was reset again")
    (press "Enter")
    (expect-request "search" :url "api/search?q=lyre")
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")
    (expect-text (test-id "name") "Lyra")))
