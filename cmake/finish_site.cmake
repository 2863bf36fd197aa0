# Writes the parts of a site that depend on which services its module uses. weft_add_app runs this
# after each link, with these set:
#
#   site        the site's folder, which has its app.wasm
#   page        the default page, which lacks only these scripts; empty if the app has its own
#   base_path   what that page puts before each URL
#   has_script  whether the site has a script.js
#   bundle      in production, the esbuild command that writes into the site
#   scratch     in production, a folder for what is to be bundled
cmake_minimum_required(VERSION 4.0)

set(web ${CMAKE_CURRENT_LIST_DIR}/../src/web)

# Every operation's name is a whole literal in the module; see operations.hpp.
file(STRINGS ${site}/app.wasm literals REGEX "weft/[a-z]+/|weft_deliver")
file(GLOB known RELATIVE ${web}/services ${web}/services/*.js)
list(TRANSFORM known REPLACE "\\.js$" "")
set(services "")
foreach(service IN LISTS known)
  if(literals MATCHES "weft/${service}/")
    list(APPEND services ${service})
  endif()
endforeach()

file(REMOVE ${site}/services.js ${site}/worker.js)
set(head "")
if(has_script)
  string(APPEND head "\n    <script type=\"module\" src=\"${base_path}script.js\"></script>")
endif()
if(literals MATCHES "weft_deliver")
  string(APPEND head "\n    <link rel=\"modulepreload\" href=\"${base_path}services.js\" />")
  set(folder ${site})
  if(bundle)
    set(folder ${scratch})
  endif()
  file(COPY ${web}/executor ${web}/port ${web}/services DESTINATION ${folder}/lib)
  set(entries ${folder}/services.js)

  set(imports "")
  foreach(service IN LISTS services)
    string(APPEND imports "import ${service} from \"./lib/services/${service}.js\";\n")
  endforeach()
  if(has_script)
    string(APPEND imports "import * as appScript from \"./script.js\";\n")
  else()
    string(APPEND imports "\nconst appScript = {};\n")
  endif()
  list(JOIN services ", " names)
  configure_file(${web}/site/services.js.in ${folder}/services.js @ONLY)

  if("work" IN_LIST services)
    file(WRITE ${folder}/worker.js "import \"./lib/port/worker.js\";\n")
    list(APPEND entries ${folder}/worker.js)
  endif()
  if(bundle)
    execute_process(COMMAND ${bundle} --bundle --external:./script.js ${entries}
      COMMAND_ERROR_IS_FATAL ANY)
  endif()
endif()

if(page)
  file(READ ${page} html)
  string(REPLACE "<!-- more scripts -->" "${head}" html "${html}")
  file(WRITE ${site}/index.html "${html}")
endif()
