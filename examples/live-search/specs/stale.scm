(test "a slow search never replaces a newer one"
  (steps
    (fill (label "Query") "ly")
    (advance 250)
    (fill (label "Query") "lyre")
    (advance 250)
    (expect-canceled-task "search" 1)
    (expect-pending-task "search" 1)
    (resolve-task "search" "[{\"code\": \"Lyr\", \"name\": \"Lyra\"}]")

    (mark-metrics)
    (resolve-stale-task "search" "[{\"code\": \"Lyn\", \"name\": \"Lynx\"}]")
    (expect-metric-delta stale_task_results_ignored 1)
    (expect-text (test-id "name") "Lyra")
    (expect-text (role status) "1 constellation")))
