# What is particular to Windows, and what lets the other tests run under Wine.
add_executable(wine_sh sh.cpp)
target_link_libraries(wine_sh PRIVATE test_wine)
target_link_options(wine_sh PRIVATE -municode)
set_target_properties(wine_sh PROPERTIES OUTPUT_NAME sh RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/wine)
add_dependencies(test_process wine_sh)
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/tests/wine/larder
    CONTENT "#!/bin/sh\nexec wine '$<TARGET_FILE:larder_cli>' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

add_test(NAME wine/start COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} --start)
add_test(NAME wine/stop COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} --stop)
set_tests_properties(wine/start PROPERTIES FIXTURES_SETUP wine)
set_tests_properties(wine/stop PROPERTIES FIXTURES_CLEANUP wine)

larder_add_test(windows SOURCES libraries_test.cpp paths_test.cpp LIBRARIES test_process NEEDS larder_samples test_plugins)
target_compile_definitions(test_windows PRIVATE LARDER_OBJDUMP="${CMAKE_OBJDUMP}")
target_include_directories(test_windows PRIVATE ${PROJECT_SOURCE_DIR}/host)

add_test(NAME package/CarriesTheLicencesOfWhatIsLinkedIn
    COMMAND sh -ec [[
        rm -rf installed
        "$0" --install "$1" --component Runtime --prefix "$PWD/installed"
        cd installed/bin/larder/licences
        grep '^libsndfile: libsndfile [0-9]' sources.txt
        grep -q 'GNU LESSER' LGPL-2.1
        ls freetype.txt libzip.txt mingw-w64-common.txt
    ]] ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
