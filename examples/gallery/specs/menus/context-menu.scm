(test "a context menu opens by pointer and by key, and its shortcuts work in its target"
  (setup (initial-location "/#menus"))
  (steps
    (right-click (label "Issue"))
    (expect-focused (role menu :name "Issue actions"))
    (expect-in-view (role menuitem :name "Delete"))
    (real-click (role menuitem :name "Duplicate"))
    (expect-text (test-id "menu-command") "Duplicate")
    (expect-focused (label "Issue"))

    (press "shift+F10")
    (expect-focused (role menuitem :name "Rename"))
    (press "Escape")
    (expect-absent (role menu))
    (expect-focused (label "Issue"))
    (press "ContextMenu")
    (expect-in-view (role menuitem :name "Delete"))
    (real-click (role heading :name "Menus"))
    (expect-absent (role menu))

    (press "F2")
    (expect-text (test-id "menu-command") "Duplicate")
    (shortcut (label "Issue") "F2" 0)
    (expect-text (test-id "menu-command") "Rename")))
