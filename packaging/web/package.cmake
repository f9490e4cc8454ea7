# The folder `site`: the program and its page, ready for any web host.
include(${PROJECT_SOURCE_DIR}/packaging/Icons.cmake)

set(web ${CMAKE_CURRENT_LIST_DIR})
target_link_options(recess PRIVATE --js-library ${web}/bridge.js
  -sMODULARIZE -sEXPORT_NAME=createRecess -sENVIRONMENT=web -sINVOKE_RUN=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=${RECESS_STACK_BYTES}
  -sEXPORTED_FUNCTIONS=_main,_malloc -sEXPORTED_RUNTIME_METHODS=callMain,FS,allocateUTF8)
set_target_properties(recess PROPERTIES LINK_DEPENDS ${web}/bridge.js)

set(icon ${PROJECT_BINARY_DIR}/generated/icon.png)
recess_icon(${icon} 256)
add_custom_target(site ALL DEPENDS recess ${icon} ${font_whole}
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR} -P ${web}/assemble.cmake VERBATIM)
