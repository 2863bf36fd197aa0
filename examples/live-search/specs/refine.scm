(test "results stay while the next load, and those that still match keep their rows"
  (setup (initial-location "/?q=ursa"))
  (steps
    (resolve-task "search" "[
      {\"code\": \"UMa\", \"name\": \"Ursa Major\"}, {\"code\": \"UMi\", \"name\": \"Ursa Minor\"}]")
    (fill (label "Query") "ursa minor")
    (advance 250)
    (expect-count (role listitem) 2)
    (expect-attr (label "Results") aria-busy "true")

    (mark-metrics)
    (resolve-task "search" "[{\"code\": \"UMi\", \"name\": \"Ursa Minor\"}]")
    (expect-attr (label "Results") aria-busy "false")
    (expect-text (test-id "name") "Ursa Minor")
    (expect-metric-delta rows_created 0)
    (expect-metric-delta rows_removed 1)))
