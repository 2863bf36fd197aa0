# Puts an app's ASSETS in its site or, where <site> is empty, in the folder <program>.assets.
function(_weft_add_assets name folder icon site)
endfunction()
