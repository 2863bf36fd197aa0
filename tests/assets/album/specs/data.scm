(test "a request for an asset is faked like any other"
  (steps
    (click (role button :name "Read"))
    (resolve-task "words" "Hello")
    (expect-text (test-id "words") "Hello")))
