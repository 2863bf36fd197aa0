(test "Enter searches without waiting, and only once"
  (steps
    (fill (label "Query") "swan")
    (press "Enter")
    (expect-request "search" :url "api/search?q=swan")
    (advance 250)
    (expect-pending-task "search" 1)
    (expect-canceled-task "search" 0)))
