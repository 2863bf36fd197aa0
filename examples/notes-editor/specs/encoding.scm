(test "a file keeps its line ends and its byte-order mark"
  (steps
    (click (role button :name "Open"))
    (resolve-file-choice "open" (chosen "/home/a/dos.txt"))
    ; Each file's text starts with U+FEFF.
    (resolve-file-read "open" :path "/home/a/dos.txt" :text "﻿a\r\nb\r\n")
    (expect-value (label "Note") "a\nb\n")
    (expect-text (test-id "encoding") "UTF-8 with BOM, CRLF")
    (expect-text (role status) "Saved")
    (fill (label "Note") "a\nb\nc\n")
    (press "ctrl+s")
    (resolve-file-read "save" :path "/home/a/dos.txt" :text "﻿a\r\nb\r\n")
    (expect-file-write "save" :path "/home/a/dos.txt" :text "﻿a\r\nb\r\nc\r\n")
    (resolve-file-write "save" :path "/home/a/dos.txt" :bytes 12)

    (click (role button :name "New"))
    (expect-text (test-id "encoding") "UTF-8, LF")))
