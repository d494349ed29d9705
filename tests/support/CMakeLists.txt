# Shared by the tests and the benchmarks.
add_library(test_files STATIC files.cpp)
target_include_directories(test_files PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_files PRIVATE PkgConfig::libzip)
target_compile_definitions(test_files PUBLIC
    LARDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LARDER_BINARY_DIR="${PROJECT_BINARY_DIR}")

add_library(test_support STATIC support.cpp)
target_link_libraries(test_support PUBLIC test_files Larder::larder Larder::sdk GTest::gmock)
target_compile_definitions(test_support PUBLIC
    LARDER_MODULE_SUFFIX="${CMAKE_SHARED_MODULE_SUFFIX}"
    LARDER_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    LARDER_BINARY_DIR="${PROJECT_BINARY_DIR}")
if(NOT MSVC)
    # Tests spend their time in the library; optimising them only slows the build.
    target_compile_options(test_support PUBLIC -O0)
endif()

add_library(test_process STATIC process.cpp)
target_link_libraries(test_process PUBLIC test_files)
target_compile_definitions(test_process PUBLIC LARDER_COMMAND_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(test_process larder_cli)
