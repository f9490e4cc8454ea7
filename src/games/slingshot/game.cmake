include(${PROJECT_SOURCE_DIR}/cmake/Chipmunk.cmake)
target_link_libraries(slingshot_rules PUBLIC chipmunk)

if(RECESS_TESTS)
  # For the tools and tests; the rules themselves use no threads.
  find_package(Threads REQUIRED)
  target_link_libraries(slingshot_rules INTERFACE Threads::Threads)
endif()
