# The warnings that all of the project's own code is held to.
add_library(strict INTERFACE)
target_compile_options(strict INTERFACE -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wvla
  $<$<BOOL:${RECESS_WERROR}>:-Werror>)
target_compile_definitions(strict INTERFACE _XOPEN_SOURCE=700)
if(APPLE)
  target_compile_definitions(strict INTERFACE _DARWIN_C_SOURCE st_mtim=st_mtimespec)
elseif(WIN32)
  target_compile_definitions(strict INTERFACE _POSIX_C_SOURCE=200809L)
  # mingw-w64's own isnan and isfinite set this one off.
  target_compile_options(strict INTERFACE -Wno-float-conversion)
endif()

# A file whose name ends in _posix, _unix, _desktop, _windows or _web is for some targets only. Each leaves these out:
set(foreign_to_linux "windows|web")
set(foreign_to_windows "posix|unix|web")
set(foreign_to_web "windows|unix|desktop")

# recess_layer(NAME FOLDER LIBRARY...): a library of every .c file under FOLDER.
function(recess_layer name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/src/(base|platform)/.*_(${foreign_to_${RECESS_TARGET}})\\.c$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(${name} PUBLIC ${ARGN} PRIVATE strict)
endfunction()
