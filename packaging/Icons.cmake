# recess_icon(FILE SIDE): the program's icon as a PNG.
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

function(recess_icon file side)
  set(source ${PROJECT_SOURCE_DIR}/src/app/art/icon.svg)
  add_custom_command(OUTPUT ${file} DEPENDS ${source}
    COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${file} ${source} VERBATIM)
endfunction()
