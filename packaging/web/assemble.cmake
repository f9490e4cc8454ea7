# Run at build time: gathers the site's files from ROOT and BUILD.
set(site ${BUILD}/site)
set(web ${CMAKE_CURRENT_LIST_DIR})
file(REMOVE_RECURSE ${site})
file(GLOB scripts ${web}/*.js)
list(FILTER scripts EXCLUDE REGEX "/(bridge|offline).js$")
file(COPY ${scripts} ${web}/manifest.json ${ROOT}/src/app/art/icon.svg ${BUILD}/generated/icon.png ${BUILD}/recess.js
  ${BUILD}/recess.wasm DESTINATION ${site})
file(SIZE ${BUILD}/recess.wasm WASM_BYTES)

# The page's own few texts show when the program cannot, so each is given in every language.
file(READ ${web}/index.html page)
string(REGEX MATCHALL "N_\\(\"[^\"]*\"\\)" marks "${page}")
file(GLOB translations ${ROOT}/po/*.po)
foreach(mark IN LISTS marks)
  string(REGEX REPLACE "N_..(.*).." "\\1" english "${mark}")
  set(texts "${english}")
  foreach(file IN LISTS translations)
    execute_process(COMMAND msgattrib --translated --no-fuzzy --no-wrap ${file} OUTPUT_VARIABLE entries)
    if(entries MATCHES "\nmsgid \"${english}\"\nmsgstr \"([^\n]*)\"")
      string(APPEND texts " · ${CMAKE_MATCH_1}")
    endif()
  endforeach()
  string(REPLACE "${mark}" "${texts}" page "${page}")
endforeach()
file(CONFIGURE OUTPUT ${site}/index.html CONTENT "${page}" @ONLY)

file(GLOB SITE_FILES RELATIVE ${site} ${site}/*)
foreach(name IN LISTS SITE_FILES)
  file(MD5 ${site}/${name} hash)
  string(MD5 SITE_HASH "${SITE_HASH}${hash}")
endforeach()
configure_file(${web}/offline.js ${site}/offline.js @ONLY)

# Not fetched on a first visit.
configure_file(${BUILD}/generated/font_whole.ttf ${site}/fonts/chinese.ttf COPYONLY)
configure_file(${ROOT}/LICENSE ${site}/LICENSE.txt COPYONLY)
configure_file(${ROOT}/CREDITS.md ${site}/CREDITS.txt COPYONLY)
