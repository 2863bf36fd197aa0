(test "a log is opened, counted, filtered and paused by keyboard alone"
  (steps
    (press "Enter")
    (resolve-file-choice "choose" (chosen "/var/a.log"))
    (expect-visible (text "No lines to show yet."))
    (resolve-file-log "follow" :path "/var/a.log"
      :text "INFO up\nWARN disk is slow\nERROR Disk is full\nINFO no error\n"
      :device 1 :inode 9 :offset 59 :change initial :state at-end)
    (expect-text (test-id "Info") "2")
    (expect-text (test-id "Warnings") "1")
    (expect-text (test-id "Errors") "1")

    (type "disk")
    (expect-count (within (label "Lines") (role listitem)) 2)
    (press "Escape")
    (press "Tab")
    (press "ArrowLeft")
    (expect-text (label "Lines") "ERROR Disk is full")
    (press "Tab")
    (press " ")
    (expect-checked (role switch :name "Follow") false)
    (press "Tab")
    (expect-focused (role list :name "Lines"))))
