(test "the query is kept in the address and the title, and follows the history"
  (setup (initial-location "/?q=sea+goat"))
  (steps
    (expect-value (label "Query") "sea goat")
    (expect-request "search" :url "api/search?q=sea%20goat")

    (fill (label "Query") "Boötes & #1")
    (advance 250)
    (expect-current-location "/?q=Bo%C3%B6tes%20%26%20%231")
    (expect-document-title "Boötes & #1 – Constellations")

    ; What was half typed gives way to a new address.
    (fill (label "Query") "dra")
    (navigate "/?q=swan")
    (advance 250)
    (expect-value (label "Query") "swan")
    (expect-request "search" :url "api/search?q=swan")

    (history-back)
    (expect-value (label "Query") "Boötes & #1")))
