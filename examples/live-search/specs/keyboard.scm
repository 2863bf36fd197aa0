(test "a failed search is tried again without a pointer"
  (steps
    (type "lyre\n")
    (reject-task "search" "the connection was reset")
    (press "Tab")
    (expect-focused (role button :name "Try again"))
    (press "Enter")
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")
    (expect-text (test-id "name") "Lyra")))
