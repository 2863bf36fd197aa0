(test "a bad file is explained and loses nothing, and a byte-order mark and CRLF change nothing"
  (steps
    (click (role button :name "Delete Tidy the icons"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"version\":1,")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: expected a key in quotes at offset 13"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"name\":\"weft\"}")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: it has no version, so it is not a board"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"version\":2,\"columns\":{}}")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: it has version 2, and this app reads 1"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"version\":1}")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: it has no columns"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"version\":1,\"columns\":[{\"name\":\"A\"},{\"name\":\"A\"}]}")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: two columns are named A"))

    (press "ctrl+o")
    (click (role button :name "Discard"))
    (resolve-file-choice "open" (chosen "/a.json"))
    (resolve-file-read "open" :path "/a.json" :text "{\"version\":1,\"columns\":[{\"name\":\"A\",\"cards\":[{}]}]}")
    (expect-visible (text "Could not open the board. invalid-data: /a.json: columns[0].cards[0]: a card needs a title"))

    (expect-count (role listitem) 4)
    (press "ctrl+z")
    (expect-count (role listitem) 5)

    (press "ctrl+o")
    (resolve-file-choice "open" (chosen "/b.json"))
    (resolve-file-read "open" :path "/b.json" :text "﻿{\r\n\"version\": 1,\r\n\"columns\": [{\"name\": \"Ideas\", \"cards\": [{\"title\": \"Kite\"}]}]\r\n}\r\n")
    (expect-text (role list :name "Ideas") "Kite")
    (expect-document-title "b.json – Task board")
    (expect-disabled (role button :name "Redo") true)

    ; An edit wins over a board that is still loading.
    (press "ctrl+o")
    (resolve-file-choice "open" (chosen "/c.json"))
    (click (role button :name "Delete Kite"))
    (expect-pending-task "open" 0)))
