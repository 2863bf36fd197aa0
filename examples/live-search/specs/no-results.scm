(test "it says when nothing matches, and the query stays text"
  (steps
    (fill (label "Query") "<b>teapot</b>")
    (advance 250)
    (resolve-task "search" "[]")
    (expect-text (role status) "Nothing matches “<b>teapot</b>”.")
    (expect-absent (role listitem))
    (expect-absent (role alert))))
