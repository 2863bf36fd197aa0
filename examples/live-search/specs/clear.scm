(test "emptying the field cancels the search and clears the results"
  (setup (initial-location "/?q=lyre"))
  (steps
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")
    (fill (label "Query") "ly")
    (advance 250)
    (fill (label "Query") "")
    (advance 250)
    (expect-canceled-task "search" 1)
    (expect-pending-task "search" 0)
    (expect-absent (role listitem))
    (expect-text (role status) "Type to search all 88.")
    (expect-current-location "/")))
