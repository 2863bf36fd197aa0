(test "the newest line stays in view through partial lines, rotation and truncation"
  (steps
    (click (role button :name "Open a log"))
    (resolve-file-choice "choose" (chosen "/var/a.log"))
    (resolve-file-log "follow" :path "/var/a.log"
      :text "first\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nERR"
      :device 1 :inode 9 :offset 38 :change initial :state at-end)
    (expect-absent (text "first"))
    (expect-text (test-id "Errors") "0")
    (advance 250)
    (resolve-file-log "follow" :path "/var/a.log" :text "OR caf"
      :device 1 :inode 9 :offset 44 :change continued :state partial-utf8)
    (advance 250)
    (resolve-file-log "follow" :path "/var/a.log" :text "é\nlast words"
      :device 1 :inode 9 :offset 57 :change continued :state at-end)
    (expect-in-view (text "ERROR café"))
    (expect-text (test-id "Errors") "1")

    (advance 250)
    (reject-file "follow" :kind not-found :detail "/var/a.log")
    (expect-absent (role alert))
    (advance 250)
    (resolve-file-log "follow" :path "/var/a.log" :text "fresh\n"
      :device 1 :inode 10 :offset 6 :change rotated :state at-end)
    (expect-in-view (text "last words"))
    (expect-in-view (text "The log was rotated."))
    (expect-in-view (text "fresh"))
    (advance 250)
    (resolve-file-log "follow" :path "/var/a.log" :text ""
      :device 1 :inode 10 :offset 0 :change truncated :state at-end)
    (expect-in-view (text "The log was truncated."))

    (advance 250)
    (reject-file "follow" :kind permission-denied :detail "/var/a.log")
    (expect-text (role alert) "permission-denied: /var/a.log")
    (click (role button :name "Open a log"))
    (resolve-file-choice "choose" (chosen "/var/a.log"))
    (expect-absent (role alert))
    (expect-pending-task "follow" 1)))
