find_package(GTest REQUIRED)
include(GoogleTest)

add_subdirectory(support)

# larder_add_test(<area> SOURCES <file>... [LIBRARIES <library>...] [NEEDS <target>...])
function(larder_add_test area)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;NEEDS")
    add_executable(test_${area} ${arg_SOURCES})
    target_link_libraries(test_${area} PRIVATE test_support GTest::gmock_main ${arg_LIBRARIES})
    set_target_properties(test_${area} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    add_dependencies(test_${area} larder_plugins ${arg_NEEDS})
    gtest_discover_tests(test_${area} TEST_PREFIX ${area}/ DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

add_subdirectory(bench)
add_subdirectory(decode)
add_subdirectory(registry)
add_subdirectory(image)
