(test "going offline cancels the search and keeps the results; coming back searches again"
  (setup (initial-location "/?q=lyre"))
  (steps
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")
    (fill (label "Query") "ly")
    (advance 250)
    (set-online offline)
    (expect-canceled-task "search" 1)
    (expect-text (role status) "You are offline. Searching resumes when you are back.")
    (expect-text (test-id "name") "Lyra")
    (expect-absent (role alert))

    (fill (label "Query") "lynx")
    (advance 250)
    (expect-pending-task "search" 0)
    (set-online online)
    (expect-request "search" :url "api/search?q=lynx")
    (resolve-task "search" "[{\"code\": \"Lyn\", \"name\": \"Lynx\"}]")
    (expect-text (test-id "name") "Lynx")))
