(test "it searches once the typing has paused for 250 ms"
  (steps
    (expect-focused (label "Query"))
    (type "be")
    (advance 249)
    (type "ar")
    (advance 249)
    (expect-pending-task "search" 0)
    (advance 1)
    (expect-pending-task "search" 1)
    (expect-canceled-task "search" 0)
    (expect-request "search" :method "GET" :url "api/search?q=bear")
    (expect-text (role status) "Searching…")

    (resolve-http "search" :status 200 :body "[
      {\"code\": \"UMa\", \"name\": \"Ursa Major\", \"figure\": \"The great bear\"},
      {\"code\": \"UMi\", \"name\": \"Ursa Minor\", \"figure\": \"The little bear\"}]")
    (expect-text (role status) "2 constellations")
    (expect-text (nth 2 (test-id "name")) "Ursa Minor")
    (expect-visible (text "The great bear"))

    ; A slip that is undone in time asks for nothing.
    (type "x")
    (press "Backspace")
    (advance 250)
    (expect-pending-task "search" 0)))
