add_library(tools INTERFACE)
target_include_directories(tools INTERFACE ${PROJECT_SOURCE_DIR})

# Each GAME/NAME.c is the program GAME_NAME.
foreach(game IN LISTS RECESS_GAMES)
  file(GLOB sources CONFIGURE_DEPENDS ${game}/*.c)
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM stem)
    add_executable(${game}_${stem} ${source})
    target_link_libraries(${game}_${stem} PRIVATE tools ${game}_view strict)
  endforeach()
endforeach()
