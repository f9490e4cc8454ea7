# recess.exe: static, with an icon and a version, and no console of its own.
include(${PROJECT_SOURCE_DIR}/packaging/Icons.cmake)
find_program(ICOTOOL icotool REQUIRED)
enable_language(RC)

set(resources ${PROJECT_BINARY_DIR}/generated)
foreach(side 16 24 32 48 256)
  recess_icon(${resources}/icon-${side}.png ${side})
  list(APPEND icons ${resources}/icon-${side}.png)
endforeach()
list(TRANSFORM icons PREPEND --raw= OUTPUT_VARIABLE icon_options)
add_custom_command(OUTPUT ${resources}/recess.ico DEPENDS ${icons}
  COMMAND ${ICOTOOL} --create --output ${resources}/recess.ico ${icon_options} VERBATIM)
configure_file(${CMAKE_CURRENT_LIST_DIR}/recess.rc ${resources}/recess.rc @ONLY)
set_source_files_properties(${resources}/recess.rc PROPERTIES OBJECT_DEPENDS ${resources}/recess.ico)

target_sources(recess PRIVATE ${resources}/recess.rc)
target_link_options(recess PRIVATE -static -s -mwindows -Wl,--stack,${RECESS_STACK_BYTES})
configure_file(LICENSE LICENSE.txt COPYONLY)
configure_file(CREDITS.md CREDITS.txt COPYONLY)
configure_file(/usr/share/doc/mingw-w64-common/copyright CREDITS-mingw-w64.txt COPYONLY)
