# The one test program that is built for every target. storage.test.js runs it.
add_executable(storage_suite storage_suite.c)
target_link_libraries(storage_suite PRIVATE app strict)
if(CMAKE_CROSSCOMPILING)
  get_target_property(options recess LINK_OPTIONS)
  list(REMOVE_ITEM options -mwindows)
  target_link_options(storage_suite PRIVATE ${options})
endif()
