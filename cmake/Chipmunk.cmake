# The library `chipmunk`: Chipmunk2D compiled from source, so that a shot ends the same on every platform. Its
# own CMake files are not used, because they add -ffast-math.
set(RECESS_CHIPMUNK_SOURCE "" CACHE PATH "A folder with Chipmunk2D 7's source; it is fetched if this is empty")

find_program(APT_GET apt-get)
if(RECESS_CHIPMUNK_SOURCE)
  set(chipmunk_SOURCE_DIR ${RECESS_CHIPMUNK_SOURCE})
elseif(APT_GET)
  set(chipmunk_SOURCE_DIR ${PROJECT_BINARY_DIR}/sources/chipmunk)
  if(NOT EXISTS ${chipmunk_SOURCE_DIR})
    message(STATUS "Fetching Chipmunk2D's source with apt-get")
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/fetch-source chipmunk ${chipmunk_SOURCE_DIR})
  endif()
else()
  include(FetchContent)
  # SOURCE_SUBDIR names a folder with no CMakeLists.txt, so that the source is only fetched.
  FetchContent_Declare(chipmunk GIT_REPOSITORY https://github.com/slembcke/Chipmunk2D.git
    GIT_TAG Chipmunk-7.0.3 GIT_SHALLOW ON SOURCE_SUBDIR include)
  FetchContent_MakeAvailable(chipmunk)
endif()

if(NOT EXISTS ${chipmunk_SOURCE_DIR}/src/cpSpace.c)
  message(FATAL_ERROR "Chipmunk2D's source is not in ${chipmunk_SOURCE_DIR}. "
    "Unpack release 7.0.3 anywhere and pass -DRECESS_CHIPMUNK_SOURCE=FOLDER.")
endif()

file(GLOB chipmunk_sources ${chipmunk_SOURCE_DIR}/src/*.c)
# The threaded solver is not deterministic.
list(FILTER chipmunk_sources EXCLUDE REGEX "cpHastySpace")
add_library(chipmunk STATIC ${chipmunk_sources})
set_target_properties(chipmunk PROPERTIES C_EXTENSIONS ON)
target_include_directories(chipmunk SYSTEM PUBLIC ${chipmunk_SOURCE_DIR}/include)
target_compile_definitions(chipmunk PRIVATE NDEBUG PUBLIC CP_USE_CGTYPES=0)
target_compile_options(chipmunk PRIVATE -w ${RECESS_EXACT}
  -include ${PROJECT_SOURCE_DIR}/src/games/slingshot/rules/chipmunk_math.h)
target_link_libraries(chipmunk PRIVATE base)
