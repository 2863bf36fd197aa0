(test "each kind of failure gives its reason, and the next search clears it"
  (setup (initial-location "/?q=lyre"))
  (steps
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")
    (fill (label "Query") "a")
    (advance 250)
    (resolve-http "search" :status 503 :body "Busy")
    (expect-text (within (role alert) (test-id "reason")) "the server answered 503")
    (expect-absent (role listitem))

    (fill (label "Query") "b")
    (advance 250)
    (expect-absent (role alert))
    (resolve-task "search" "[{\"name\": 7}]")
    (expect-text (test-id "reason") "[0].name: expected a string, found 7")

    (fill (label "Query") "c")
    (advance 250)
    (advance 30000)
    (expect-text (test-id "reason") "no answer within 30000 ms")))
