(test "todos are loaded from storage, and each change is saved"
  (setup (local-storage "todos" "[{\"title\":\"Walk\",\"done\":true}]"))
  (steps
    (expect-checked (role checkbox :name "Walk") true)
    (expect-text (test-id "left") "0 items left")
    (uncheck (role checkbox :name "Walk"))
    (expect-local-storage "todos" "[{\"title\":\"Walk\",\"done\":false}]")
    (click (role button :name "Delete"))
    (expect-local-storage "todos" "[]")))
