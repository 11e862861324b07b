file(GLOB_RECURSE embedded CONFIGURE_DEPENDS *.css *.html *.java *.kt *.js *.py *.c)
whywrong_embed(${embedded})

# The public library: reading and solving, and nothing else.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS text/*.cpp problems/*.cpp)
list(FILTER library_sources INCLUDE REGEX "/src/(text/[^/]+|problems/[^/]+/(input|solver)[^.]*)\\.cpp$")
list(FILTER library_sources EXCLUDE REGEX "/src/problems/folder/")
add_library(whywrong STATIC ${library_sources})
add_library(whywrong::whywrong ALIAS whywrong)
set_target_properties(whywrong PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(whywrong PUBLIC cxx_std_20)
target_include_directories(whywrong
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE .)
target_link_libraries(whywrong PRIVATE fmt::fmt Threads::Threads)

# A private part of the tool: the sources under FOLDER that no earlier part has taken.
set(taken ${library_sources} ${CMAKE_CURRENT_SOURCE_DIR}/cli/main.cpp)
macro(whywrong_part name folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  list(REMOVE_ITEM sources ${taken})
  list(APPEND taken ${sources})
  add_library(whywrong_${name} STATIC ${sources})
  target_include_directories(whywrong_${name} PUBLIC . ${PROJECT_BINARY_DIR}/generated)
  target_link_libraries(whywrong_${name} PUBLIC whywrong fmt::fmt Threads::Threads ${ARGN})
  set_target_properties(whywrong_${name} PROPERTIES OPTIMIZE_DEPENDENCIES ON)
endmacro()

whywrong_part(run run)
whywrong_part(folder problems/folder whywrong_run whywrong_problems yaml-cpp)
whywrong_part(problems problems)
whywrong_part(check check whywrong_run whywrong_problems)
whywrong_part(report report whywrong_check nlohmann_json::nlohmann_json)
whywrong_part(commands cli whywrong_report whywrong_folder CLI11::CLI11)
target_compile_definitions(whywrong_commands PRIVATE WHYWRONG_VERSION="${PROJECT_VERSION}")

add_executable(whywrong_cli cli/main.cpp)
target_link_libraries(whywrong_cli PRIVATE whywrong_commands)
set_target_properties(whywrong_cli PROPERTIES
  OUTPUT_NAME whywrong RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
