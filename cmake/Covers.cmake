# Rasterises each game's art/cover.svg during the build, and sets baked_covers to the results. Done at the start, it
# would double the time to the first picture (docs/performance.md). A build for another machine cannot run the tool,
# and goes without.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

add_executable(bake_art src/bake_art.c)
target_link_libraries(bake_art PRIVATE media strict)

foreach(game IN LISTS RECESS_GAMES)
  target_link_libraries(bake_art PRIVATE ${game}_assets)
  set(pixels ${PROJECT_BINARY_DIR}/generated/${game}_cover.pixels)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/games/${game}/art/cover.svg)
    add_custom_command(OUTPUT ${pixels} COMMAND bake_art ${game}/art/cover.svg ${pixels} DEPENDS bake_art VERBATIM)
    list(APPEND baked_covers ${pixels})
  endif()
endforeach()
