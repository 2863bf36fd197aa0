(test "a field pastes what the app has copied"
  (setup (initial-location "/boxes"))
  (steps
    (click (text "copy"))
    (resolve-task "copy" "")
    (focus (label "fruit"))
    (press "ctrl+v")
    (expect-value (label "fruit") "plums")))
