find_package(CLI11 CONFIG QUIET)
if(NOT CLI11_FOUND)
    message(STATUS "CLI11 was not found: the larder command is off")
    return()
endif()

include(EmbedFiles.cmake)

# The tests damage files in the same ways.
add_library(larder_damage STATIC plugin/damage.cpp)
target_include_directories(larder_damage PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(larder_damage PUBLIC Larder::larder PRIVATE fmt::fmt)

add_executable(larder_cli
    main.cpp
    command_line.cpp
    ids.cpp
    json.cpp
    options.cpp
    output.cpp
    pack_plugin.cpp
    pack_selection.cpp
    pack_zip.cpp
    sources.cpp
    survey.cpp
    terminal.cpp
    terminal_$<IF:$<BOOL:${WIN32}>,windows,posix>.cpp
    text.cpp
    workspace.cpp
    commands/cat.cpp
    commands/check.cpp
    commands/convert.cpp
    commands/cook.cpp
    commands/formats.cpp
    commands/ls.cpp
    commands/pack.cpp
    commands/plugin_check.cpp
    commands/plugin_new.cpp
    commands/show.cpp)
add_executable(Larder::cli ALIAS larder_cli)
set_target_properties(larder_cli PROPERTIES OUTPUT_NAME larder)
target_compile_definitions(larder_cli PRIVATE LARDER_VERSION="${PROJECT_VERSION}")
target_include_directories(larder_cli PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(larder_cli PRIVATE Larder::larder larder_cook larder_shared CLI11::CLI11)
target_link_libraries(larder_cli PRIVATE PkgConfig::libdeflate PkgConfig::libzip Threads::Threads)
add_dependencies(larder_cli larder_plugins)
if(TARGET larder_worker)
    add_dependencies(larder_cli larder_worker)
endif()
# Parsing a dozen words is not worth the time that CLI11 takes to optimise.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O0>)

target_sources(larder_cli PRIVATE
    plugin/difference.cpp
    plugin/exports.cpp
    plugin/reading.cpp
    plugin/registration.cpp
    plugin/round_trip.cpp
    plugin/trial.cpp
    plugin/verdict.cpp)
target_link_libraries(larder_cli PRIVATE larder_damage)
larder_embed_files(larder_cli plugin_template ${PROJECT_SOURCE_DIR}/sdk/templates
    c/CMakeLists.txt c/example_kind.h c/load_test.c c/plugin.c
    cpp/CMakeLists.txt cpp/example_kind.hpp cpp/load_test.cpp cpp/plugin.cpp
    common/README.md common/samples/first.example)

add_subdirectory(report)
