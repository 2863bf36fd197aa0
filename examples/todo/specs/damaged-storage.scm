(test "what cannot be loaded is reported and set aside"
  (setup (local-storage "todos" "[{\"title\":"))
  (steps
    (expect-visible (role alert))
    (expect-local-storage "todos" "[{\"title\":")
    (fill (label "New todo") "Walk")
    (press "Enter")
    (expect-absent (role alert))
    (expect-local-storage "todos.damaged" "[{\"title\":")))
