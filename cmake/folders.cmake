# Lists and copies folders, for the scripts that a build runs.

# _weft_list_files(<result> <folder> [FOLLOW_SYMLINKS])
#
# Sets <result> to the sorted paths, from <folder>, of all files below it.
function(_weft_list_files result folder)
  string(REGEX REPLACE "[[*?]" "[\\0]" literal "${folder}")
  file(GLOB_RECURSE files ${ARGN} RELATIVE "${folder}" "${literal}/*")
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

# Leaves alone a copy that is already right, so that whatever watches it sees no change.
function(_weft_copy_file from to)
  cmake_path(GET to PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  file(COPY_FILE "${from}" "${to}" ONLY_IF_DIFFERENT)
endfunction()

function(_weft_copy_files from to names)
  foreach(name IN LISTS names)
    _weft_copy_file("${from}/${name}" "${to}/${name}")
  endforeach()
endfunction()

# Removes from <folder> each file of <old> that is not in <new>, and the folders that this empties.
function(_weft_remove_stale_files folder old new)
  list(REMOVE_ITEM old ${new})
  set(parents "${old}")
  foreach(name IN LISTS old)
    file(REMOVE "${folder}/${name}")
  endforeach()
  while(parents MATCHES "/")
    list(FILTER parents INCLUDE REGEX "/")
    list(TRANSFORM parents REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES parents)
    foreach(parent IN LISTS parents)
      _weft_list_files(left "${folder}/${parent}")
      if(left STREQUAL "")
        file(REMOVE_RECURSE "${folder}/${parent}")
      endif()
    endforeach()
  endwhile()
endfunction()
